// The chance of making up a great lead shrinks by a steady factor with each point, so the far ends of a row
// can be continued from its middle.
import type { TotalsTable } from "./totals-table.ts";

/** Points between the three entries that the factor is measured from. */
const STRIDE = 12;
/** Keeps rounding noise in a flat row from being continued as a trend. */
const MAX_FACTOR = 0.85;

/** Fills the row's entries for leads and deficits greater than `solvedLead`. */
export function extrapolateLeads(table: TotalsTable, low: number, solvedLead: number): void {
  const row = table.row(low);
  const level = table.lead;
  for (const side of [-1, 1]) {
    const valueAt = (lead: number): number => row[level + side * lead] ?? 0;
    const edge = valueAt(solvedLead);
    const lastRise = edge - valueAt(solvedLead - STRIDE);
    const riseBefore = valueAt(solvedLead - STRIDE) - valueAt(solvedLead - 2 * STRIDE);
    const factor = lastRise * riseBefore > 0 ? Math.min(lastRise / riseBefore, MAX_FACTOR) : 0;
    const limit = Math.max(0, Math.min(1, edge + (lastRise * factor) / (1 - factor)));
    const factorPerPoint = factor ** (1 / STRIDE);
    for (let lead = solvedLead + 1, shortfall = limit - edge; lead <= level; lead++) {
      shortfall *= factorPerPoint;
      row[level + side * lead] = limit - shortfall;
    }
  }
}
