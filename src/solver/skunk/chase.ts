import type { Chances } from "./chances.ts";
import type { TotalsTable } from "./totals-table.ts";

/** Differences this small are rounding, not a reason to choose. */
export const NEGLIGIBLE = 1e-13;

/** Shared by every chase, since each is done with it before the next begins. */
let scratch = new Float64Array(0);

/**
 * One player stands alone, against a rival whose total is fixed for the round. The player's own total matters
 * only through what a 1 would leave, so the rest is worked out once, by the total that sitting would make.
 */
export class Chase {
  private readonly chances: Chances;
  private readonly after: TotalsTable;
  private readonly rival: number;
  private readonly afterWipe: number;
  /** The total that index 0 stands for in the arrays below. */
  private readonly floor: number;
  private readonly sitting: Float64Array;
  /** The safe part of rolling once more and then sitting. */
  private readonly lastRoll: Float64Array;
  /** The most that one last roll gains over sitting, here or at any higher total, but for its bust part. */
  private readonly bestGain: Float64Array;

  /** Totals more than `span` below the rival's are out of the race: they look only one roll ahead. */
  constructor(chances: Chances, after: TotalsTable, rival: number, span: number) {
    this.chances = chances;
    this.after = after;
    this.rival = rival;
    this.afterWipe = after.get(0, rival);
    this.floor = Math.max(0, rival - span);
    const length = rival + after.extent.lead + 1 - this.floor;
    this.sitting = new Float64Array(length + chances.mostPoints + 1);
    this.lastRoll = new Float64Array(length);
    this.bestGain = new Float64Array(length);
    if (scratch.length < this.sitting.length) scratch = new Float64Array(2 * this.sitting.length);

    for (let i = 0; i < this.sitting.length; i++) this.sitting[i] = after.get(this.floor + i, rival);
    for (let i = length - 1, best = -1; i >= 0; i--) {
      const lastRoll = chances.safePart(this.sitting, i);
      best = Math.max(best, lastRoll - (this.sitting[i] ?? 0));
      this.lastRoll[i] = lastRoll;
      this.bestGain[i] = best;
    }
  }

  /** The worth of ending the round on this total. */
  sit(total: number): number {
    const index = total - this.floor;
    return index >= 0 && index < this.sitting.length
      ? (this.sitting[index] ?? 0)
      : this.after.get(total, this.rival);
  }

  /** The worth of taking the next roll, and playing perfectly from there. */
  roll(total: number, score: number): number {
    const bust = this.bustPart(total);
    const index = total + score - this.floor;
    if (index < 0 || index >= this.lastRoll.length) return bust + this.lastRollFrom(total + score);
    if (this.sitsFrom(index, bust)) return bust + (this.lastRoll[index] ?? 0);
    this.workBack(index, bust);
    return bust + this.chances.safePart(scratch, index);
  }

  /** Sets `rolls[score]` to `roll(total, score)` in one pass, for totals in the race and not past the rival's. */
  fillRolls(total: number, rolls: Float64Array): void {
    const bust = this.bustPart(total);
    const start = total - this.floor;
    const stop = this.workBack(start, bust, rolls);
    for (let i = stop; i < start + rolls.length; i++) rolls[i - start] = bust + (this.lastRoll[i] ?? 0);
  }

  private bustPart(total: number): number {
    return this.chances.bustPart(this.sit(total), this.afterWipe);
  }

  private lastRollFrom(total: number): number {
    return this.chances.safePartOf((points) => this.sit(total + points));
  }

  /** If one more roll never pays from here on, no number of rolls does. */
  private sitsFrom(index: number, bust: number): boolean {
    return bust + (this.bestGain[index] ?? 0) <= NEGLIGIBLE;
  }

  /** Leaves each total's worth in `scratch`, from `start` up. Returns the index from which the player sits. */
  private workBack(start: number, bust: number, rolls?: Float64Array): number {
    const { chances, sitting } = this;
    const worth = scratch;
    let stop = start;
    while (stop < this.bestGain.length && !this.sitsFrom(stop, bust)) stop++;
    for (let i = stop; i <= stop + chances.mostPoints; i++) worth[i] = sitting[i] ?? 0;
    for (let i = stop - 1; i >= start; i--) {
      const roll = bust + chances.safePart(worth, i);
      const sit = sitting[i] ?? 0;
      worth[i] = Math.max(roll, sit);
      if (rolls && i - start < rolls.length) rolls[i - start] = roll;
    }
    return stop;
  }
}
