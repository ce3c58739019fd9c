import type { Command } from "commander";
import { printJson, printLines } from "../../ui/terminal/text.ts";
import { dataOption } from "../store-flags.ts";

interface BackupFlags {
  readonly data: string;
  readonly json?: boolean;
}

async function run(folder: string, { data, json }: BackupFlags): Promise<void> {
  const { backUp } = await import("../../server/store/transfer.ts");
  const file = await backUp(data, folder);
  if (json) printJson({ file });
  else printLines([`Backed up to ${file}. To restore it, serve with that folder as --data.`]);
}

export function addBackupCommand(program: Command): void {
  program
    .command("backup")
    .description("copy the embedded database, even while its server runs")
    .argument("<folder>", "a folder for the copy")
    .addOption(dataOption())
    .option("--json", "print the copy's path as one JSON value")
    .action(run);
}
