import type { Roll } from "../engine/game.ts";
import { effectOf, pointsOf, type SkunkRules } from "../games/skunk/rules.ts";
import { solveSolo } from "../games/skunk/solver/solo.ts";
import { TWO_DICE } from "../games/two-dice.ts";

/** What play for the best expected total scores on a game's dice. */
export interface PerfectPlay {
  readonly total: number;
  /** False if it would have rolled on after everyone sat. The total is then its mean over the rolls never thrown. */
  readonly exact: boolean;
}

const ALL_WAYS = TWO_DICE.reduce((sum, { weight }) => sum + weight, 0);

/** A round with no rolls is one that the player missed. */
export function perfectPlayOn(rules: SkunkRules, rollsByRound: readonly (readonly Roll[])[]): PerfectPlay {
  const solo = solveSolo(rules);
  const means = new Map<string, number>();

  function afterRoll(roll: Roll, round: number, total: number, points: number, taken: number): number {
    const effect = effectOf(rules, roll);
    if (effect !== "safe") return fromRound(round + 1, effect === "skunk" ? total : 0);
    const score = points + pointsOf(rules, roll);
    return solo.sit(round, total, score) >= solo.stand(round, total, score)
      ? fromRound(round + 1, total + score)
      : standing(round, total, score, taken + 1);
  }

  function standing(round: number, total: number, points: number, taken: number): number {
    const thrown = rollsByRound[round - 1]?.[taken];
    if (thrown) return afterRoll(thrown, round, total, points, taken);
    const key = `${round} ${total} ${points}`;
    const mean =
      means.get(key) ??
      TWO_DICE.reduce(
        (sum, { roll, weight }) => sum + weight * afterRoll(roll, round, total, points, taken),
        0,
      ) / ALL_WAYS;
    means.set(key, mean);
    return mean;
  }

  function fromRound(round: number, total: number): number {
    const rolls = rollsByRound[round - 1];
    if (!rolls) return total;
    return rolls.length > 0 ? standing(round, total, 0, 0) : fromRound(round + 1, total);
  }

  const total = fromRound(1, 0);
  return { total, exact: means.size === 0 };
}
