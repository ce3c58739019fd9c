import type { Caps } from "./caps.ts";

type Extent = Pick<Caps, "total" | "lead">;

/** A player's winning chances with no points at stake, by the two totals. */
export class TotalsTable {
  readonly extent: Extent;
  /** A row for each lower total, from the greatest deficit to the greatest lead. */
  readonly values: Float64Array;

  constructor(extent: Extent, values?: Float64Array) {
    this.extent = extent;
    this.values = values ?? new Float64Array((extent.total + 1) * (2 * extent.lead + 1));
  }

  get(own: number, rival: number): number {
    return this.values[this.indexOf(own, rival)] ?? 0;
  }

  set(own: number, rival: number, value: number): void {
    this.values[this.indexOf(own, rival)] = value;
  }

  private indexOf(own: number, rival: number): number {
    const { total, lead } = this.extent;
    return Math.min(own, rival, total) * (2 * lead + 1) + lead + Math.max(-lead, Math.min(lead, own - rival));
  }
}

/** Once the game is over: behind, level, ahead. */
export const FINAL_TABLE = new TotalsTable({ total: 0, lead: 1 }, Float64Array.of(0, 0.5, 1));
