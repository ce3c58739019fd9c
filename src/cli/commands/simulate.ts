import type { Command } from "commander";
import { type Interval, MAX_GAMES, type Simulation, simulate } from "../../analysis/simulate.ts";
import { STRATEGY_FORMS } from "../../analysis/strategies/parse-strategy.ts";
import { countOf } from "../../engine/text.ts";
import { findGame } from "../../games/catalogue.ts";
import { rulesToSuit } from "../../play/opponents.ts";
import { alignColumns, printJson, printLines } from "../../ui/terminal/text.ts";
import { decimal, percent } from "../../words/numbers.ts";
import {
  commaList,
  gameArgument,
  ruleOption,
  rulesFromFlags,
  rulesHelp,
  seedOption,
  wholeNumber,
} from "../flags.ts";
import { headingOf } from "../match-report.ts";
import { solveAhead } from "../solve-ahead.ts";
import { withProgress } from "../terminal/progress.ts";

interface SimulateFlags {
  readonly rule?: string[];
  readonly players: string[];
  readonly games: number;
  readonly seed?: number;
  readonly json?: boolean;
}

function run(id: string, { rule, json, ...options }: SimulateFlags): void {
  const game = findGame(id);
  const rules = rulesFromFlags(game, rule, rulesToSuit(game, options.players));
  solveAhead(game, rules, options.players);
  const result = withProgress("Playing", (onProgress) => simulate(game, { ...options, rules, onProgress }));
  if (json) printJson({ rules, ...result });
  else printLines([headingOf({ game, rules }), ...describe(result)]);
}

function describe(result: Simulation): string[] {
  const range = (interval: Interval, format: (value: number) => string): string =>
    interval.map(format).join(" to ");
  const crowd = result.players.length > 2 && result.players.some(({ strategy }) => strategy === "perfect");
  return [
    `${countOf(result.games, "game")} from seed ${result.seed}, with 95% confidence intervals.`,
    "",
    ...alignColumns([
      ["Strategy", "Mean total", "", "Wins", ""],
      ...result.players.map((seat) => [
        crowd && seat.strategy === "perfect" ? "expert" : seat.strategy,
        decimal(seat.meanTotal, 2),
        range(seat.meanTotalInterval, (value) => decimal(value, 2)),
        percent(seat.winShare, 2),
        range(seat.winShareInterval, (value) => percent(value, 2)),
      ]),
    ]),
    ...(crowd
      ? [
          "",
          "Only two-player games are solved. The expert plays perfectly against its strongest rival alone.",
        ]
      : []),
  ];
}

export function addSimulateCommand(program: Command): void {
  program
    .command("simulate")
    .description("play strategies against each other on the same dice")
    .addArgument(gameArgument())
    .addOption(ruleOption())
    .requiredOption(
      "--players <strategies>",
      `one a seat, with commas between: ${STRATEGY_FORMS.join(", ")}`,
      commaList,
    )
    .option("--games <number>", "how many to play", wholeNumber(1, MAX_GAMES), 100_000)
    .addOption(seedOption("which dice to use (default: 1)"))
    .option("--json", "print the result as one JSON value")
    .addHelpText("after", rulesHelp)
    .action(run);
}
