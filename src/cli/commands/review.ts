import type { Command } from "commander";
import { type PlayerReview, review } from "../../analysis/review.ts";
import { describeDecision } from "../../analysis/review-words.ts";
import { findGame } from "../../games/catalogue.ts";
import { decimal, percent, signed } from "../../table/format.ts";
import { headingOf } from "../match-report.ts";
import { readRecordFile } from "../record-file.ts";
import { withProgress } from "../terminal/progress.ts";
import { alignColumns, plainText, printJson, printLines } from "../terminal/text.ts";

const MOST_DETAILED = 8;
const SPARKS = "▁▂▃▄▅▆▇█";

function pointsTable(players: readonly PlayerReview[]): string[] {
  const inPoints = players[0]?.expected !== undefined;
  return alignColumns([
    ["", "Total", ...(inPoints ? ["Expected", "Luck", "Choices"] : []), "Accuracy"],
    ...players.map(({ name, total, expected = 0, luck = 0, cost = 0, accuracy }) => [
      plainText(name),
      String(total),
      ...(inPoints ? [decimal(expected), signed(luck), signed(-cost)] : []),
      accuracy === null ? "–" : percent(accuracy),
    ]),
  ]);
}

function chanceLines({ name, winning }: PlayerReview, chances: readonly number[]): string[] {
  if (!winning) return [];
  const graph = chances.map((chance) => SPARKS[Math.round(chance * (SPARKS.length - 1))]).join("");
  const share = (change: number): string => `${signed(100 * change)}%`;
  return [
    "",
    `${plainText(name)}: chance of winning from ${percent(winning.start)} to ${percent(winning.final)}, against perfect play`,
    `  ${graph}`,
    `  Luck ${share(winning.luck)}, own choices ${share(-winning.cost)}, the opponent's choices ${share(winning.opponentCost)}`,
  ];
}

async function run(path: string, { json }: { json?: boolean }): Promise<void> {
  const record = await readRecordFile(path);
  const result = withProgress("Solving", (onProgress) => review(record, { onProgress }));
  if (json) return printJson(result);
  const game = findGame(record.game);
  const { players, chances = [], over } = result;
  const detailed =
    players.length <= MOST_DETAILED ? players.filter(({ costliest }) => costliest.length > 0) : [];
  printLines([
    headingOf({ game, rules: record.rules }) + (over ? "" : " · unfinished"),
    "",
    ...pointsTable(players),
    ...(players[0] ? chanceLines(players[0], chances) : []),
    ...detailed.flatMap(({ name, costliest }) => [
      "",
      `${plainText(name)}: the costliest decisions`,
      ...costliest.map((decision) => `  ${describeDecision(game, decision)}`),
    ]),
  ]);
}

export function addReviewCommand(program: Command): void {
  program
    .command("review")
    .description("separate choice from chance in a game record")
    .argument("<file>", 'the record, or "-" for standard input')
    .option("--json", "print the result as one JSON value")
    .action(run);
}
