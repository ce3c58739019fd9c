// Far out, each point of lead adds less than the last, as x^k · decay^x. The decay comes from the dice, and k from
// the number of rounds there are to catch up in. So the ends of a row can be continued from its middle.
import type { Chances } from "./chances.ts";
import type { TotalsTable } from "./totals-table.ts";

/** Points between the three entries that k is measured from. */
const STRIDE = 12;
/** Keeps rounding noise in a flat row from being continued as a trend. */
const MAX_POWER = 8;

/** The factor by which each point of a long gap lowers the chance of rolling across it. */
export function decayOf(chances: Chances): number {
  let decay = 1;
  // At the right factor, a roll's gain makes up exactly for its risk.
  for (let step = 1 / 2; step > 1e-12; step /= 2)
    if (chances.safePartOf((points) => (decay - step) ** -points) < 1) decay -= step;
  return decay;
}

/** Fills the row's entries for leads and deficits greater than `solved`. */
export function extrapolateLeads(table: TotalsTable, low: number, solved: number, decay: number): void {
  const row = table.row(low);
  for (const side of [-1, 1]) {
    const indexOf = (lead: number): number => table.lead + side * lead;
    const riseTo = (lead: number, from: number): number =>
      (row[indexOf(lead)] ?? 0) - (row[indexOf(from)] ?? 0);
    const lastRise = riseTo(solved, solved - STRIDE);
    const growth = lastRise / riseTo(solved - STRIDE, solved - 2 * STRIDE) / decay ** STRIDE;
    const power = Math.min(growth > 0 ? (Math.log(growth) * (solved - STRIDE)) / STRIDE : 0, MAX_POWER);
    for (let lead = solved + 1; lead <= table.lead; lead++) {
      const from = lead - STRIDE;
      const factor = decay ** STRIDE * Math.exp((power * STRIDE) / from);
      const value = (row[indexOf(from)] ?? 0) + factor * riseTo(from, from - STRIDE);
      row[indexOf(lead)] = Math.max(0, Math.min(1, value));
    }
  }
}
