import { outlookOf } from "../../analysis/next-roll.ts";
import { resolveRules } from "../../engine/rules.ts";
import { runOf } from "./cup.ts";
import type { SkipBoState } from "./game.ts";
import { skipBo } from "./index.ts";
import { FULL_CUP, type SkipBoRules, SQUARES } from "./rules.ts";

function stateWith(rules: Partial<SkipBoRules>, points: number, cup: number): SkipBoState {
  const opening = skipBo.start({ rules: resolveRules(skipBo.rules, rules), seats: 2 });
  return {
    ...opening,
    first: 0,
    turnScore: points,
    rolls: Math.min(1, points),
    square: (points % SQUARES) + 1,
    cup,
  };
}

/** The chance that a full cup places 0, 1, 2… dice, on a board with room for all of them. */
export function runChances(rules: Partial<SkipBoRules>): number[] {
  const state = stateWith(rules, 0, FULL_CUP);
  const rolls = skipBo.rolls(state);
  const waysOf = (some: typeof rolls): number => some.reduce((sum, { weight }) => sum + weight, 0);
  return Array.from(
    { length: FULL_CUP + 1 },
    (_, run) => waysOf(rolls.filter(({ roll }) => runOf(state, roll) === run)) / waysOf(rolls),
  );
}

/** What one more roll adds to the points at stake on average, the chance of losing them all included. */
export function gainOfRolling(rules: Partial<SkipBoRules>, points: number, cup: number): number {
  return outlookOf(skipBo, stateWith(rules, points, cup)).meanPoints - points;
}
