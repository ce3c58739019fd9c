import { at } from "../src/engine/seats.ts";

/** By nearest rank, so the answer is always a value that was measured. */
export function percentile(values: readonly number[], percent: number): number {
  return at(
    values.toSorted((a, b) => a - b),
    Math.ceil((values.length * percent) / 100) - 1,
  );
}

export function median(values: readonly number[]): number {
  return percentile(values, 50);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
