import type { Roll, WeightedRoll } from "../../engine/game.ts";
import { kindOfRoll, sumOfRoll, TWO_DICE } from "../../games/two-dice.ts";

function chanceThat(happens: (roll: Roll) => boolean): number {
  return weightOf(TWO_DICE.filter(({ roll }) => happens(roll))) / weightOf(TWO_DICE);
}

function weightOf(rolls: readonly WeightedRoll[]): number {
  return rolls.reduce((sum, { weight }) => sum + weight, 0);
}

const safeSums = TWO_DICE.filter(({ roll }) => kindOfRoll(roll) === "safe").map(({ roll }) =>
  sumOfRoll(roll),
);

export const FEWEST_POINTS = Math.min(...safeSums);
export const MOST_POINTS = Math.max(...safeSums);
export const SKUNK_CHANCE = chanceThat((roll) => kindOfRoll(roll) === "skunk");
export const DOUBLE_SKUNK_CHANCE = chanceThat((roll) => kindOfRoll(roll) === "double-skunk");

/** The chance that a roll is safe and adds each number of points. */
export const POINTS_CHANCES = Float64Array.from({ length: MOST_POINTS + 1 }, (_, points) =>
  chanceThat((roll) => kindOfRoll(roll) === "safe" && sumOfRoll(roll) === points),
);

/** What the safe rolls add to the worth of standing, given the worth of each number of points they can add. */
export function overSafeRolls(worthAfter: (points: number) => number): number {
  let worth = 0;
  for (let points = FEWEST_POINTS; points <= MOST_POINTS; points++)
    worth += (POINTS_CHANCES[points] ?? 0) * worthAfter(points);
  return worth;
}

/** A longer run than this has a chance below 1e-19, which counts as none. */
const LONGEST_RUN = 1000;

const runChances = new Float64Array(LONGEST_RUN + 1);
for (let needed = 1; needed <= LONGEST_RUN; needed++)
  runChances[needed] = overSafeRolls((points) => chanceToAdd(needed - points));

/** The chance of adding at least this many points before a 1 comes. */
export function chanceToAdd(needed: number): number {
  return needed <= 0 ? 1 : (runChances[needed] ?? 0);
}
