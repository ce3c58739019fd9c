#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { Refusal } from "../engine/refusal.ts";
import { plainText } from "../ui/terminal/text.ts";
import { addBackupCommand } from "./commands/backup.ts";
import { addEvaluateCommand } from "./commands/evaluate.ts";
import { addLeaderboardCommand } from "./commands/leaderboard.ts";
import { addMoveCommand } from "./commands/move.ts";
import { addPlayCommand } from "./commands/play.ts";
import { addReplayCommand } from "./commands/replay.ts";
import { addReviewCommand } from "./commands/review.ts";
import { addServeCommand } from "./commands/serve.ts";
import { addSimulateCommand } from "./commands/simulate.ts";
import { addSolveCommand } from "./commands/solve.ts";
import { addVerifyCommand } from "./commands/verify.ts";

const BAD_INPUT_EXIT = 2;

const manifest: { version: string; description: string } = createRequire(import.meta.url)(
  "../../package.json",
);

const program = new Command("one-more-roll")
  .description(manifest.description)
  .version(manifest.version)
  .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, "")) })
  .exitOverride();
addServeCommand(program);
addPlayCommand(program);
addReplayCommand(program);
addReviewCommand(program);
addSolveCommand(program);
addEvaluateCommand(program);
addSimulateCommand(program);
addVerifyCommand(program);
addLeaderboardCommand(program);
addBackupCommand(program);
addMoveCommand(program);

function complain(message: string): void {
  process.stderr.write(`one-more-roll: ${plainText(message.trim().replaceAll("\n", " "))}\n`);
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe once it has enough.
  if (error.code === "EPIPE") process.exit(0);
  complain(`Cannot write the output: ${error.message}.`);
  process.exit(BAD_INPUT_EXIT);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT_EXIT;
  } else if (error instanceof Refusal) {
    complain(error.message);
    process.exitCode = BAD_INPUT_EXIT;
  } else {
    throw error;
  }
}
