import { at } from "../../../engine/seats.ts";
import { LoneRoller } from "../../skunk/solver/lone-roller.ts";
import type { Skunk1953Rules } from "../rules.ts";
import { CHANCES, chanceToAdd } from "./odds.ts";

/** Under the box rules nobody rolls on this far past the goal. Perfect play has stopped well before. */
const OVERSHOOT_CAP = 40;

/** How many more points the player on a last turn needs. A tie goes to the finisher. */
export function pointsToOvertake(total: number, finisherTotal: number): number {
  return finisherTotal + 1 - total;
}

/**
 * The race to the goal. Only the chances between turns are kept; those within a turn follow from them in one
 * pass. A turn is followed by its `reached` score: the total that sitting would leave.
 */
export class Race {
  /** A row for each of the rival's totals: the worth of ending a turn on each total of one's own. */
  readonly endings: Float64Array;
  /** The turn score at which the turn last solved first sits. */
  firstSit = 0;

  private readonly rules: Skunk1953Rules;
  /** From this score on, sitting is taken to be best. */
  private readonly cap: number;
  private readonly rows: readonly Float64Array[];
  private readonly roller: LoneRoller;

  /** Without `endings`, every race is taken to be even until it is solved. */
  constructor(rules: Skunk1953Rules, endings?: Float64Array) {
    this.rules = rules;
    this.cap = rules.goal + (rules.boxRules ? OVERSHOOT_CAP : 0);
    this.roller = new LoneRoller(CHANCES, this.cap);
    const width = this.cap + CHANCES.mostPoints;
    this.endings =
      endings ??
      new Float64Array(rules.goal * width).map((_, index) =>
        index % width < rules.goal ? 1 / 2 : this.finishing(index % width, Math.floor(index / width)),
      );
    this.rows = Array.from({ length: rules.goal }, (_, rival) =>
      this.endings.subarray(rival * width, (rival + 1) * width),
    );
  }

  /** The chance that a player wins from the start of their turn. */
  opening(own: number, rival: number): number {
    return 1 - this.ending(rival, own);
  }

  setOpening(own: number, rival: number, chance: number): void {
    at(this.rows, own)[rival] = 1 - chance;
  }

  /** The worth of ending a turn on this total. */
  ending(total: number, rival: number): number {
    return total < this.rules.goal ? (this.rows[rival]?.[total] ?? 0) : this.finishing(total, rival);
  }

  /** Works back through a turn as far as this score, and returns the worth of rolling on from it. */
  stand(own: number, rival: number, reached: number): number {
    const bust = CHANCES.bustPart(this.ending(own, rival), this.ending(0, rival));
    if (reached >= this.cap)
      return bust + CHANCES.safePartOf((points) => this.finishing(reached + points, rival));
    this.firstSit = this.roller.workBack(at(this.rows, rival), bust, reached, this.cap) - own;
    return this.roller.rolling[reached] ?? 0;
  }

  private finishing(total: number, rival: number): number {
    return this.rules.boxRules ? 1 - chanceToAdd(pointsToOvertake(rival, total)) : 1;
  }
}
