import { rollOddsOf } from "./roll-odds.ts";
import type { SkunkRules } from "./rules.ts";

export function meanSafeRoll(rules: SkunkRules): number {
  const { safePoints, ways } = rollOddsOf(rules);
  return safePoints / ways.safe;
}

/** The chance that none of `rolls` rolls holds a 1. */
export function chanceToSurvive(rules: SkunkRules, rolls: number): number {
  const { outcomes, ways } = rollOddsOf(rules);
  return (ways.safe / outcomes) ** rolls;
}

/** Which roll brings the first 1, on average. */
export function meanRollsToSkunk(rules: SkunkRules): number {
  return 1 / (1 - chanceToSurvive(rules, 1));
}

/** What standing for exactly `rolls` rolls earns in a round on average, double skunks aside. */
export function worthOfPlan(rules: SkunkRules, rolls: number): number {
  return meanSafeRoll(rules) * rolls * chanceToSurvive(rules, rolls);
}

/** What one more roll adds on average, and what it takes away. They are equal at the break-even score. */
export function stakesOfRoll(
  rules: SkunkRules,
  total: number,
  points: number,
): { gain: number; loss: number } {
  const { outcomes, ways, safePoints } = rollOddsOf(rules);
  return {
    gain: safePoints / outcomes,
    loss: (ways.skunk * points + ways["double-skunk"] * (points + total)) / outcomes,
  };
}
