import { pickWeighted } from "../../engine/dice.ts";
import type { Roll } from "../../engine/game.ts";
import { seededRandom } from "../../engine/seeded-random.ts";
import { kindOfRoll, TWO_DICE } from "../two-dice.ts";

// Rolls of two dice that really happened, against what theory says of them.

export interface Count<Key> {
  readonly key: Key;
  readonly seen: number;
  readonly expected: number;
}

/** Sorts rolls into groups, such as by their sum. Every group that could come up is listed. */
export function countAgainstTheory<Key>(rolls: readonly Roll[], groupOf: (roll: Roll) => Key): Count<Key>[] {
  const possible = TWO_DICE.map(({ roll }) => groupOf(roll));
  const thrown = rolls.map(groupOf);
  const count = (keys: readonly Key[], key: Key): number => keys.filter((other) => other === key).length;
  return [...new Set(possible)].map((key) => ({
    key,
    seen: count(thrown, key),
    expected: (rolls.length * count(possible, key)) / possible.length,
  }));
}

export interface AfterStreak {
  /** Safe rolls in a row. */
  readonly streak: number;
  /** How many rolls followed such a streak, and how many of those held a 1. */
  readonly rolls: number;
  readonly ones: number;
}

/** What came next after streaks of 0 to `longest` safe rolls. A streak runs on from one round into the next. */
export function onesAfterStreaks(rolls: readonly Roll[], longest: number): AfterStreak[] {
  const rows = Array.from({ length: longest + 1 }, (_, streak) => ({ streak, rolls: 0, ones: 0 }));
  let streak = 0;
  for (const roll of rolls) {
    const safe = kindOfRoll(roll) === "safe";
    const row = rows[streak];
    if (row) {
      row.rolls++;
      if (!safe) row.ones++;
    }
    streak = safe ? streak + 1 : 0;
  }
  return rows;
}

export function seededRolls(count: number, seed: number): Roll[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => pickWeighted(TWO_DICE, random).roll);
}
