import { FULL_CUP, SQUARES } from "../rules.ts";
import { type RollOdds, SPOTS_PER_LAP, spotOf } from "./odds.ts";
import type { Race } from "./race.ts";

const LAP_SETTLED = 1e-13;

/** One turn of a race, worked back from its highest score. One pass serves all twelve opening squares. */
export class Turn {
  private readonly odds: RollOdds;
  private readonly race: Race;
  /** By turn score: the worth of sitting. */
  private readonly sits: Float64Array;
  /** By spot: the worth of the better choice. */
  private readonly best: Float64Array;
  private own = 0;
  private rival = 0;
  /** The turn score from which sitting is taken to be best. */
  private cap = 0;
  /** The turn score from which the latest pass always sat. */
  private alwaysSits = 0;
  /** Where the race keeps the rival's openings after a blank. */
  private afterBlank = 0;

  constructor(odds: RollOdds, race: Race) {
    const scores = race.course.cap - race.course.floor + SQUARES;
    this.odds = odds;
    this.race = race;
    this.sits = new Float64Array(scores);
    this.best = new Float64Array(scores * FULL_CUP);
  }

  /** Sets up the turn at these totals, once the race knows every higher total of the player's. */
  begin(own: number, rival: number): void {
    const { race, sits, best } = this;
    this.own = own;
    this.rival = rival;
    this.afterBlank = race.indexOf(rival, own);
    this.cap = this.odds.carries ? Math.max(SQUARES, race.course.cap - own) : SQUARES;
    for (let score = 1; score < this.cap + FULL_CUP; score++) {
      const sit = race.sit(own, rival, score);
      sits[score] = sit;
      for (let cup = 1; cup <= FULL_CUP; cup++) best[spotOf(score, cup)] = sit;
    }
  }

  solve(): this {
    this.alwaysSits = this.cap;
    return this.refine();
  }

  /** Like `solve`, but trusts that the scores where it always sat are still no place to roll on. */
  refine(): this {
    do this.workBack();
    while (!this.odds.carries && this.joinLap() > LAP_SETTLED);
    return this;
  }

  /** The worth of rolling from any spot. */
  stand(placed: number, cup: number): number {
    const filled = placed % SQUARES;
    const spot = spotOf(filled, cup);
    if (placed < this.cap)
      return this.overBlank(filled) + this.odds.overRuns(this.best, spotOf(placed - filled, 1), spot);
    // Past the cap nothing is tabulated, and the next roll is the last.
    const lap = Float64Array.from({ length: SPOTS_PER_LAP + FULL_CUP }, (_, landing) =>
      this.race.sit(this.own, this.rival, placed - filled + Math.floor(landing / FULL_CUP)),
    );
    return this.overBlank(filled) + this.odds.overRuns(lap, 0, spot);
  }

  private overBlank(filled: number): number {
    return this.odds.blankChance * (1 - (this.race.openings[this.afterBlank + filled] ?? 0));
  }

  private workBack(): void {
    const { odds, sits, best } = this;
    let alwaysSits = 0;
    for (let score = this.alwaysSits - 1; score > 0; score--) {
      const filled = score % SQUARES;
      const lap = spotOf(score - filled, 1);
      const blank = this.overBlank(filled);
      const sit = sits[score] ?? 0;
      for (let cup = 1; cup <= FULL_CUP; cup++) {
        const spot = spotOf(filled, cup);
        const stand = blank + odds.overRuns(best, lap, spot);
        best[lap + spot] = Math.max(stand, sit);
        if (stand > sit && alwaysSits === 0) alwaysSits = score + 1;
      }
    }
    if (odds.carries) this.alwaysSits = alwaysSits;
  }

  /** With no carry, rolling on from 12 comes round to the same lap. Returns how much that changed. */
  private joinLap(): number {
    let change = 0;
    for (let cup = 1; cup <= FULL_CUP; cup++) {
      const spot = spotOf(SQUARES, cup);
      const worth = Math.max(this.sits[SQUARES] ?? 0, this.stand(0, cup));
      change = Math.max(change, Math.abs(worth - (this.best[spot] ?? 0)));
      this.best[spot] = worth;
    }
    return change;
  }

  /** Writes the worth of each opening roll into the race, and returns the largest change. */
  record(): number {
    const { openings } = this.race;
    const first = this.race.indexOf(this.own, this.rival);
    let change = 0;
    for (let filled = 0; filled < SQUARES; filled++) {
      const worth = this.overBlank(filled) + this.odds.overRuns(this.best, 0, spotOf(filled, FULL_CUP));
      change = Math.max(change, Math.abs(worth - (openings[first + filled] ?? 0)));
      openings[first + filled] = worth;
    }
    return change;
  }
}
