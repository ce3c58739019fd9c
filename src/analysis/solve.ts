import type { Game } from "../engine/game.ts";
import type { RuleValues } from "../engine/rules.ts";
import { findGame } from "../games/catalogue.ts";
import type { SkunkRules } from "../games/skunk/rules.ts";
import type { OnProgress, Options } from "../solver/duel.ts";
import { solveDuel, solveSolo } from "../solver/solutions.ts";
import { inRange, MAX_SCORE, type Position, stateOf } from "./position.ts";

/** A game, or its id. */
export type GameRef = Pick<Game, "id"> | string;

export function gameOf(ref: GameRef): Game {
  return findGame(typeof ref === "string" ? ref : ref.id);
}

/** `value` is P(win) + P(tie) / 2 between perfect players. The rest is there when there is a choice. */
export interface Solution extends Partial<Options> {
  readonly value: number;
}

/** Solves a two-player position. The first call for a rule set does the work; later ones are instant. */
export function solve(
  ref: GameRef,
  { rules = {}, onProgress, ...position }: Position & { rules?: RuleValues; onProgress?: OnProgress } = {},
): Solution {
  const game = gameOf(ref);
  const { state, seat } = stateOf(game, rules, position);
  const duel = solveDuel({ game, rules }, onProgress);
  return { value: duel.value(state, seat), ...(state.rolls > 0 && duel.options(state, seat)) };
}

export interface SoloSolution extends Partial<Options> {
  readonly expectedTotal: number;
}

/** The best expected final total in Skunk, from the start or from any position. */
export function solveAlone({
  rules,
  round = 1,
  total = 0,
  points = 0,
}: Pick<Position, "round" | "total" | "points"> & { rules?: Partial<SkunkRules> } = {}): SoloSolution {
  const solo = solveSolo(rules);
  const position = [
    inRange("round", round, 1, solo.rounds),
    inRange("total", total, 0, MAX_SCORE),
    inRange("points", points, 0, MAX_SCORE),
  ] as const;
  const [stand, sit] = [solo.stand(...position), solo.sit(...position)];
  return points === 0
    ? { expectedTotal: stand }
    : { expectedTotal: Math.max(stand, sit), stand, sit, sitChance: Number(sit >= stand) };
}
