import * as v from "valibot";
import type { Roll } from "../../engine/game.ts";
import { Slot } from "./slot.ts";

export const MOST_CLASS_ROLLS = 2000;

const digits = v.pipe(v.string(), v.regex(/^(?:[1-6]{2})*$/), v.maxLength(2 * MOST_CLASS_ROLLS));

/** The rolls of the latest debrief on this device, for the lab. */
export const classRollsSlot = new Slot("class-rolls", digits);

/** Writes two digits for each roll, which is short enough for a link. */
export function makeRolls(rolls: readonly Roll[]): string {
  return rolls.slice(-MOST_CLASS_ROLLS).flat().join("");
}

export function parseRolls(text: string): Roll[] | undefined {
  return v.is(digits, text) ? (text.match(/../g) ?? []).map((pair) => Array.from(pair, Number)) : undefined;
}
