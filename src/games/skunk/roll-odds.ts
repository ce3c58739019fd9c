import { type RollKind, TWO_DICE } from "../two-dice.ts";
import { effectOf, pointsOf, type SkunkRules } from "./rules.ts";

/** One roll of Skunk, counted out from the rules in play. */
export interface RollOdds {
  readonly outcomes: number;
  /** How many of the outcomes are of each kind. */
  readonly ways: Readonly<Record<RollKind, number>>;
  /** How many of the outcomes add each number of points. */
  readonly waysByPoints: ReadonlyMap<number, number>;
  /** The points of all safe outcomes together. */
  readonly safePoints: number;
}

const counted = new WeakMap<SkunkRules, RollOdds>();

export function rollOddsOf(rules: SkunkRules): RollOdds {
  const known = counted.get(rules);
  if (known) return known;
  const ways = { safe: 0, skunk: 0, "double-skunk": 0 };
  const waysByPoints = new Map<number, number>();
  let outcomes = 0;
  let safePoints = 0;
  for (const { roll, weight } of TWO_DICE) {
    const effect = effectOf(rules, roll);
    outcomes += weight;
    ways[effect] += weight;
    if (effect !== "safe") continue;
    const points = pointsOf(rules, roll);
    safePoints += points * weight;
    waysByPoints.set(points, (waysByPoints.get(points) ?? 0) + weight);
  }
  const odds = { outcomes, ways, waysByPoints, safePoints };
  counted.set(rules, odds);
  return odds;
}

/** The round score at which one more roll, on average, gains as much as it loses. */
export function breakEvenScore(rules: SkunkRules, total: number): number {
  const { outcomes, ways, safePoints } = rollOddsOf(rules);
  return (safePoints - ways["double-skunk"] * total) / (outcomes - ways.safe);
}
