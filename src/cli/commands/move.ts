import type { Command } from "commander";
import { Refusal } from "../../engine/refusal.ts";
import { countOf } from "../../engine/text.ts";
import type { StoreOptions } from "../../server/store/store-options.ts";
import { printJson, printLines } from "../../ui/terminal/text.ts";
import { databaseUrlOption, dataOption } from "../store-flags.ts";

interface MoveFlags extends StoreOptions {
  readonly json?: boolean;
}

async function run({ data, databaseUrl, json }: MoveFlags): Promise<void> {
  if (!databaseUrl) throw new Refusal<"bad-store">("bad-store", "Say where to move it, with --database-url.");
  const { moveToPostgres } = await import("../../server/store/transfer.ts");
  const { rooms = 0, scores = 0 } = await moveToPostgres(data, databaseUrl);
  if (json) return printJson({ rooms, scores });
  printLines([
    `Moved ${countOf(rooms, "room")} and ${countOf(scores, "score")}. Serve with --database-url from now on.`,
    `The embedded database is still in ${data}: delete it once all is well.`,
  ]);
}

export function addMoveCommand(program: Command): void {
  program
    .command("move")
    .description("move the whole embedded database into PostgreSQL")
    .addOption(dataOption())
    .addOption(databaseUrlOption("an empty PostgreSQL database"))
    .option("--json", "print what was moved as one JSON value")
    .action(run);
}
