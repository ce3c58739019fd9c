import type { OnProgress, Tables } from "../../../analysis/solver.ts";
import { type SkipBoRules, SQUARES } from "../rules.ts";
import { LastTurn, tabulateRuns } from "./last-turn.ts";
import { RollOdds } from "./odds.ts";
import { mainCourse, PLAY_OFF, Race } from "./race.ts";
import { Turn } from "./turn.ts";

const SETTLED = 1e-8;

/** A blank hands the same totals to the other player, so the two turns at a pair of totals settle together. */
function settlePair(leader: Turn, trailer: Turn): void {
  // The short passes do the work, but only a whole one may confirm it.
  while (Math.max(leader.solve().record(), trailer.solve().record()) > SETTLED) {
    let change = 1;
    while (change > SETTLED / 2) change = Math.max(leader.refine().record(), trailer.refine().record());
  }
}

/** Totals never fall, so each pair of totals is solved once, from the highest down. */
function solveRace(odds: RollOdds, race: Race, onProgress?: OnProgress): void {
  const { floor, goal } = race.course;
  const leader = new Turn(odds, race);
  const trailer = new Turn(odds, race);
  for (let high = goal - 1; high >= floor; high--) {
    for (let low = high; low >= floor; low--) {
      // The pair one point further on is a close first guess.
      const guess = race.indexOf(low + 1, high + 1);
      race.openings.copyWithin(race.indexOf(low, high), guess, guess + SQUARES);
      leader.begin(high, low);
      trailer.begin(low, high);
      settlePair(leader, trailer);
    }
    onProgress?.(1 - ((high - floor) / (goal - floor)) ** 2);
  }
}

/** The game is solved from its end: the play-off, the last turn that can lead to it, then the main race. */
export function tabulateRaces(rules: SkipBoRules, onProgress?: OnProgress): Tables {
  const odds = new RollOdds(rules);
  const playOff = new Race(PLAY_OFF);
  solveRace(odds, playOff);
  const runs = tabulateRuns(odds);
  const main = new Race(mainCourse(new LastTurn(odds, runs, playOff)));
  solveRace(odds, main, onProgress);
  return [playOff.openings, runs, main.openings];
}
