import { type Command, Option } from "commander";
import { quote, Refusal } from "../../engine/refusal.ts";
import { BOARD_NAMES, type BoardName } from "../../room/leaderboard.ts";
import type { StoreOptions } from "../../server/store/store-options.ts";
import { alignColumns, printJson, printLines } from "../../ui/terminal/text.ts";
import { databaseUrlOption, dataOption } from "../store-flags.ts";

interface LeaderboardFlags extends StoreOptions {
  readonly board: BoardName;
  readonly delete?: string;
  readonly json?: boolean;
}

async function run(flags: LeaderboardFlags): Promise<void> {
  const { openStore } = await import("../../server/store/store.ts");
  const { requireStore } = await import("../../server/store/require-store.ts");
  await requireStore(flags);
  const store = await openStore(flags);
  try {
    if (flags.delete !== undefined && !(await store.leaderboards.deleteEntry(flags.delete))) {
      throw new Refusal<"no-entry">(
        "no-entry",
        `There is no entry ${quote(flags.delete)} on the leaderboard.`,
      );
    }
    const { entries, players } = await store.leaderboards.board(flags.board, Date.now());
    const rows = entries.map(({ rank, nickname, total, id }) => [`${rank}. ${nickname}`, String(total), id]);
    if (flags.json) printJson({ entries, players });
    else
      printLines(
        rows.length > 0
          ? alignColumns([["Player", "Total", "Entry"], ...rows])
          : ["Nobody is on this board."],
      );
  } finally {
    await store.close();
  }
}

export function addLeaderboardCommand(program: Command): void {
  program
    .command("leaderboard")
    .addOption(dataOption())
    .addOption(databaseUrlOption())
    .description("show a server's leaderboard, or delete an entry from it")
    .addOption(new Option("--board <name>", "which board").choices(BOARD_NAMES).default("all"))
    .option("--delete <entry>", "delete this entry first")
    .option("--json", "print the board as one JSON value")
    .action(run);
}
