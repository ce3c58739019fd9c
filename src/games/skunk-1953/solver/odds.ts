import { Chances } from "../../skunk/solver/chances.ts";
import { SAME_DICE } from "../rules.ts";

export const CHANCES: Chances = new Chances(SAME_DICE);

/** A longer run than this has a chance below 1e-19, which counts as none. */
const LONGEST_RUN = 1000;

/** By points added so far: the chance of reaching `LONGEST_RUN`. */
const runChances = new Float64Array(LONGEST_RUN + CHANCES.mostPoints).fill(1);
for (let added = LONGEST_RUN - 1; added >= 0; added--)
  runChances[added] = CHANCES.safePart(runChances, added);

/** The chance of adding at least this many points before a 1 comes. */
export function chanceToAdd(needed: number): number {
  return needed <= 0 ? 1 : (runChances[LONGEST_RUN - needed] ?? 0);
}
