// The yardstick for the fast solver: for each round, a table of every pair of totals and every round score.

import { sealedValue } from "../../src/analysis/zero-sum.ts";
import { resolveRules } from "../../src/engine/rules.ts";
import { lettersOf, SKUNK_RULES, type SkunkRules } from "../../src/games/skunk/rules.ts";
import { Chances } from "../../src/games/skunk/solver/chances.ts";
import { FINAL_TABLE } from "../../src/games/skunk/solver/totals-table.ts";

/** Totals, with the round score, are followed this far. */
const CAP = 260;
const RULES: SkunkRules = resolveRules(SKUNK_RULES);
const CHANCES = new Chances(RULES);
const SCORES = CAP + CHANCES.mostPoints;

type ByTotals = (own: number, rival: number) => number;

/** Fills `rolls`, from `first` on, with the worth of a roll at each round score up to `last`. */
function workBack(
  rolls: Float64Array,
  first: number,
  last: number,
  bust: number,
  decide: (score: number, roll: number) => number,
): void {
  const { byPoints, fewestPoints, mostPoints } = CHANCES;
  const worth = new Float64Array(last + 2 * mostPoints);
  for (let score = last + mostPoints - 1; score >= 0; score--) {
    let roll = bust;
    for (let i = 0; i < byPoints.length; i++)
      roll += (byPoints[i] ?? 0) * (worth[score + fewestPoints + i] ?? 0);
    rolls[first + score] = roll;
    worth[score] = decide(score, roll);
  }
}

function solveRound(after: ByTotals, alone: Float64Array): ByTotals {
  const indexOf = (own: number, rival: number): number => (own * CAP + rival) * SCORES;
  for (let own = 0; own < CAP; own++) {
    for (let rival = 0; rival < CAP; rival++) {
      const bust = CHANCES.bustPart(after(own, rival), after(0, rival));
      workBack(alone, indexOf(own, rival), CAP - own, bust, (score, roll) =>
        Math.max(after(own + score, rival), roll),
      );
    }
  }
  const values = new Float64Array(CAP * CAP);
  const together = new Float64Array(SCORES);
  for (let own = 0; own < CAP; own++) {
    for (let rival = 0; rival < CAP; rival++) {
      const last = CAP - Math.max(own, rival);
      workBack(together, 0, last, CHANCES.bustPart(after(own, rival), after(0, 0)), (score, roll) => {
        const sitSit = after(own + score, rival + score);
        if (score >= last) return sitSit;
        const sitStand = 1 - (alone[indexOf(rival, own + score) + score] ?? 0);
        return sealedValue(sitSit, sitStand, alone[indexOf(own, rival + score) + score] ?? 0, roll);
      });
      values[own * CAP + rival] = together[0] ?? 0;
    }
  }
  return (own, rival) => values[Math.min(own, CAP - 1) * CAP + Math.min(rival, CAP - 1)] ?? 0;
}

/** The chance of winning sealed Skunk from 20 against 0, at the start of the game. */
export function fillSkunkTable(): number {
  const alone = new Float64Array(CAP * CAP * SCORES);
  let after: ByTotals = (own, rival) => FINAL_TABLE.get(own, rival);
  for (const _ of lettersOf(RULES)) after = solveRound(after, alone);
  return after(20, 0);
}
