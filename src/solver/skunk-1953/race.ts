import type { Skunk1953Rules } from "../../games/skunk-1953/rules.ts";
import {
  chanceToAdd,
  DOUBLE_SKUNK_CHANCE,
  FEWEST_POINTS,
  MOST_POINTS,
  overSafeRolls,
  POINTS_CHANCES,
  SKUNK_CHANCE,
} from "./odds.ts";

/** Under the box rules nobody rolls on this far past the goal. Perfect play has stopped well before. */
export const OVERSHOOT_CAP = 40;

/** How many more points the player on a last turn needs. A tie goes to the finisher. */
export function pointsToOvertake(total: number, finisherTotal: number): number {
  return finisherTotal + 1 - total;
}

/**
 * The race to the goal. Only the chances at the start of a turn are kept; those within a turn follow from them
 * in one pass. A turn is followed by its `reached` score: the total that sitting would leave.
 */
export class Race {
  /** At `own * goal + rival`: the chance that a player wins from the start of their turn. */
  readonly openings: Float64Array;
  /** The turn score at which the turn last solved first sits. */
  firstSit = 0;

  private readonly rules: Skunk1953Rules;
  /** From this score on, sitting is taken to be best. */
  private readonly cap: number;
  /** By score reached, in the turn last solved: the worth of the better choice. */
  private readonly best: Float64Array;

  constructor(rules: Skunk1953Rules, openings: Float64Array, overshootCap = OVERSHOOT_CAP) {
    this.rules = rules;
    this.openings = openings;
    this.cap = rules.goal + (rules.boxRules ? overshootCap : 0);
    this.best = new Float64Array(this.cap + MOST_POINTS);
  }

  indexOf(own: number, rival: number): number {
    return own * this.rules.goal + rival;
  }

  opening(own: number, rival: number): number {
    return this.openings[this.indexOf(own, rival)] ?? 0;
  }

  /** The worth of ending a turn on this total. */
  ending(total: number, rival: number): number {
    if (total < this.rules.goal) return 1 - this.opening(rival, total);
    return this.rules.boxRules ? 1 - chanceToAdd(pointsToOvertake(rival, total)) : 1;
  }

  /** Works back through one turn, and returns the worth of its opening roll. */
  solveTurn(own: number, rival: number): number {
    const { best, cap } = this;
    const bust = this.overBusts(own, rival);
    for (let reached = cap; reached < best.length; reached++) best[reached] = this.ending(reached, rival);
    let firstSit = cap;
    let stand = 0;
    for (let reached = cap - 1; reached >= own; reached--) {
      stand = bust;
      // `overSafeRolls` written out, as nearly all of the solver's time is spent here.
      for (let points = FEWEST_POINTS; points <= MOST_POINTS; points++)
        stand += (POINTS_CHANCES[points] ?? 0) * (best[reached + points] ?? 0);
      const sit = this.ending(reached, rival);
      if (sit >= stand) firstSit = reached;
      best[reached] = Math.max(sit, stand);
    }
    this.firstSit = firstSit - own;
    return stand;
  }

  /** The worth of rolling on from any score, in the turn last solved. */
  stand(own: number, rival: number, reached: number): number {
    const safe = overSafeRolls(
      (points) => this.best[reached + points] ?? this.ending(reached + points, rival),
    );
    return this.overBusts(own, rival) + safe;
  }

  /** What the rolls with a 1 add to the worth of standing. */
  private overBusts(own: number, rival: number): number {
    return SKUNK_CHANCE * this.ending(own, rival) + DOUBLE_SKUNK_CHANCE * this.ending(0, rival);
  }
}
