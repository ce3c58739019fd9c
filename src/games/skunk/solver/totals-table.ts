/** A player's winning chances with no points at stake, by the two totals. */
export class TotalsTable {
  /** A greater lead counts as this one. */
  readonly lead: number;
  /** When both totals are above this, both count as lower by the same amount. */
  readonly lastRow: number;
  /** A row for each lower total, from the greatest deficit to the greatest lead. */
  readonly values: Float64Array;
  private readonly width: number;

  constructor(lead: number, values: Float64Array) {
    this.lead = lead;
    this.width = 2 * lead + 1;
    this.lastRow = Math.round(values.length / this.width) - 1;
    this.values = values;
  }

  static blank(lead: number, lastRow: number): TotalsTable {
    return new TotalsTable(lead, new Float64Array((lastRow + 1) * (2 * lead + 1)));
  }

  get(own: number, rival: number): number {
    return this.values[this.indexOf(own, rival)] ?? 0;
  }

  set(own: number, rival: number, value: number): void {
    this.values[this.indexOf(own, rival)] = value;
  }

  /** The entries against one total of the rival's, for `count` totals from `first` up. */
  against(rival: number, first: number, count: number): Float64Array {
    const entries = new Float64Array(count);
    for (let i = 0; i < count; i++) entries[i] = this.get(first + i, rival);
    return entries;
  }

  /** A view of the entries in which the lower total is `low`. */
  row(low: number): Float64Array {
    return this.values.subarray(low * this.width, (low + 1) * this.width);
  }

  private indexOf(own: number, rival: number): number {
    const { lastRow, lead, width } = this;
    return Math.min(own, rival, lastRow) * width + lead + Math.max(-lead, Math.min(lead, own - rival));
  }
}

/** Once the game is over: behind, level, ahead. */
export const FINAL_TABLE: TotalsTable = new TotalsTable(1, Float64Array.of(0, 1 / 2, 1));
