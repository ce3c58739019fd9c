// The library's functions that take a game by its id. The modules behind them are handed a `Game`.
import { type Review, review as reviewGame } from "./analysis/review.ts";
import { type Simulation, type SimulationOptions, simulate as simulateGame } from "./analysis/simulate.ts";
import { type Solution, type SolveOptions, solve as solveGame } from "./analysis/solve.ts";
import type { OnProgress } from "./analysis/solver.ts";
import { parseStrategy as parseStrategyFor } from "./analysis/strategies/parse-strategy.ts";
import type { Game } from "./engine/game.ts";
import type { Match, SavedMatch } from "./engine/match.ts";
import { checkRecord, type GameRecord } from "./engine/record.ts";
import { type OnFrame, replayGame, restoreGame } from "./engine/replay.ts";
import type { Strategy } from "./engine/strategy.ts";
import { findGame } from "./games/catalogue.ts";
import { checkDice as checkGameDice, type DiceCheck, type Witness } from "./room/proof.ts";

/** A game, or the id of one of ours. */
export type GameRef = Pick<Game, "id"> | string;

function gameOf(ref: GameRef): Game {
  return findGame(typeof ref === "string" ? ref : ref.id);
}

function gameOfRecord(record: GameRecord): Game {
  return findGame(checkRecord(record).game);
}

/** Plays a line-up of strategies against each other, reproducibly. */
export function simulate(game: GameRef, options: SimulationOptions): Simulation {
  return simulateGame(gameOf(game), options);
}

/** Solves a two-player position. The first call for a rule set does the work; later ones are instant. */
export function solve(game: GameRef, options?: SolveOptions): Solution {
  return solveGame(gameOf(game), options);
}

/** A strategy from its name, such as "classic" or "sit-at:20". */
export function parseStrategy(text: string, game: GameRef): Strategy {
  return parseStrategyFor(text, gameOf(game));
}

/** Plays a record's moves, giving the match as it then stands. A bad move is refused with its place. */
export function replay(record: GameRecord, onFrame?: OnFrame): Match {
  return replayGame(gameOfRecord(record), record, onFrame);
}

/** The reverse of `match.save()`. */
export function restore(saved: SavedMatch, onFrame?: OnFrame): Match {
  return restoreGame(gameOfRecord(saved.record), saved, onFrame);
}

/** Separates choice from chance in any record. */
export function review(record: GameRecord, { onProgress }: { onProgress?: OnProgress } = {}): Review {
  return reviewGame(gameOfRecord(record), record, onProgress);
}

/** Works every throw of a finished, server-dealt game out again from its secret. */
export function checkDice(record: GameRecord, witness?: Witness): DiceCheck {
  return checkGameDice(gameOfRecord(record), record, witness);
}
