import type { OnProgress } from "../../../analysis/solver.ts";
import type { Skunk1953Rules } from "../rules.ts";
import { CHANCES, chanceToAdd } from "./odds.ts";
import { Race } from "./race.ts";

const SETTLED = 1e-8;

/** The chance that a turn ends in a single skunk, if it sits on this turn score or more. */
function skunkChanceBefore(turnScore: number): number {
  return ((1 - chanceToAdd(turnScore)) * CHANCES.skunk) / (1 - CHANCES.safe);
}

/**
 * A skunk hands the same totals to the other player, so the two turns at a pair of totals depend on each other.
 * One Newton step settles both, where plain iteration would go round many times. Returns how far off they were.
 */
function improvePair(race: Race, high: number, low: number): number {
  const highError = race.stand(high, low, high) - race.opening(high, low);
  const highSlope = skunkChanceBefore(race.firstSit);
  const lowError = race.stand(low, high, low) - race.opening(low, high);
  const lowSlope = skunkChanceBefore(race.firstSit);
  const highStep = (highError - highSlope * lowError) / (1 - highSlope * lowSlope);
  const lowValue = race.opening(low, high) + lowError - lowSlope * highStep;
  race.setOpening(high, low, race.opening(high, low) + highStep);
  race.setOpening(low, high, lowValue);
  return Math.max(Math.abs(highError), Math.abs(lowError));
}

/** Banking only raises totals, so a sweep runs from the highest down. Double skunks are why it takes several. */
export function tabulateRace(rules: Skunk1953Rules, onProgress?: OnProgress): Float64Array {
  const race = new Race(rules);
  let done = 0;
  while (done < 1) {
    let error = 0;
    for (let high = rules.goal - 1; high >= 0; high--)
      for (let low = high; low >= 0; low--) error = Math.max(error, improvePair(race, high, low));
    // Each sweep gains about as many digits as the last.
    done = Math.min(1, Math.max(done, Math.log(error) / Math.log(SETTLED)));
    onProgress?.(done);
  }
  return race.endings;
}
