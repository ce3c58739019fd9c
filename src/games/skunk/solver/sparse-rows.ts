// Between two high totals it is the lead that counts. Their size matters only after a double skunk, and then so
// smoothly that most rows of a table can be read off a curve through the others.
import type { TotalsTable } from "./totals-table.ts";

const ROWS_PER_CURVE = 4;

/** The lower totals to solve: each one up to `exactUpTo`, and then ever fewer, ending on `last`. */
export function rowsToSolve(exactUpTo: number, last: number): number[] {
  const rows: number[] = [];
  for (let low = 0; low < last; low += low < exactUpTo ? 1 : Math.ceil(2 * (low / exactUpTo) ** 2))
    rows.push(low);
  return [...rows, last];
}

/** Fills every other row, from the cubic through the nearest solved ones. */
export function interpolateRows(table: TotalsTable, solved: readonly number[]): void {
  for (let low = 0; low <= table.lastRow; low++) {
    const above = solved.findIndex((row) => row >= low);
    if (solved[above] === low) continue;
    const first = Math.max(0, Math.min(above - ROWS_PER_CURVE / 2, solved.length - ROWS_PER_CURVE));
    const nearest = solved.slice(first, first + ROWS_PER_CURVE);
    const target = table.row(low);
    for (const row of nearest) {
      const weight = nearest.reduce(
        (product, other) => (other === row ? product : (product * (low - other)) / (row - other)),
        1,
      );
      const source = table.row(row);
      for (let i = 0; i < target.length; i++) target[i] = (target[i] ?? 0) + weight * (source[i] ?? 0);
    }
  }
}
