import { availableParallelism, cpus, totalmem } from "node:os";

export interface Figure {
  readonly name: string;
  /** Empty for a bare number, which is shown more exactly. */
  readonly unit: string;
  readonly value: number;
  readonly baseline?: number;
  /** The most that the value, or its ratio to the baseline, may be. Without one, the figure only informs. */
  readonly target?: { readonly value: number } | { readonly ratio: number };
}

const NAME_WIDTH = 58;
const CELL_WIDTH = 12;

const numbers = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

function printRow(name: string, cells: readonly string[]): void {
  console.log((name.padEnd(NAME_WIDTH) + cells.map((cell) => cell.padStart(CELL_WIDTH)).join("")).trimEnd());
}

function isMet({ value, baseline = Number.NaN, target }: Figure): boolean {
  return !target || ("ratio" in target ? value / baseline <= target.ratio : value <= target.value);
}

function cellsOf(figure: Figure): string[] {
  const { unit, value, baseline, target } = figure;
  const amount = (count: number): string =>
    unit === ""
      ? String(Number(count.toPrecision(count < 1e-3 ? 2 : 7)))
      : `${numbers.format(count)} ${unit}`;
  return [
    amount(value),
    ...(baseline === undefined ? ["", ""] : [amount(baseline), `${(value / baseline).toFixed(2)}×`]),
    ...(target
      ? [
          `≤ ${"ratio" in target ? `${target.ratio}×` : amount(target.value)}`,
          isMet(figure) ? "met" : "MISSED",
        ]
      : []),
  ];
}

export function machine(): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  return `${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory} GB, ${process.platform}, Node ${process.version}`;
}

/** Prints each figure as it comes. True if every target is met. */
export async function report(suite: string, figures: AsyncIterable<Figure>): Promise<boolean> {
  let allMet = true;
  console.log();
  printRow(suite, ["figure", "baseline", "ratio", "target"]);
  for await (const figure of figures) {
    printRow(`  ${figure.name}`, cellsOf(figure));
    allMet &&= isMet(figure);
  }
  return allMet;
}
