import Papa from "papaparse";
import { Refusal } from "../engine/refusal.ts";
import { decodeText } from "../engine/text.ts";

// From the bytes of a class list to its rows of cells.

/** A school system's export of 1,000 pupils, with every column, is well under this. */
const MAX_ROSTER_BYTES = 2_000_000;

export type Row = readonly string[];

const DOCUMENT =
  "This file is a spreadsheet or document. Save the list as CSV, or copy the names and paste them.";
const PICTURE = "This file is a picture. Save the list as CSV, or copy the names and paste them.";

/** The refusal for each other kind of file, by its first bytes. */
const OTHER_FORMATS: Readonly<Record<string, string>> = {
  "PK\x03\x04": DOCUMENT,
  "\xd0\xcf\x11\xe0": DOCUMENT,
  "%PDF": "This file is a PDF. Save the list as CSV, or copy the names and paste them.",
  "\x89PNG": PICTURE,
  "\xff\xd8\xff": PICTURE,
};

/** On a tie the earlier wins, since a comma is the likeliest to be part of a name. */
const DELIMITERS = ["\t", ";", "|", ","];

export function checkRosterSize(bytes: number): void {
  if (bytes <= MAX_ROSTER_BYTES) return;
  throw new Refusal("too-large", "This is too large for a class list: the limit is {megabytes} MB.", {
    megabytes: MAX_ROSTER_BYTES / 1e6,
  });
}

function textOf(input: Uint8Array | string): string {
  checkRosterSize(input.length);
  if (typeof input === "string") return input;
  const opening = String.fromCharCode(...input.subarray(0, 4));
  const refusal = Object.entries(OTHER_FORMATS).find(([magic]) => opening.startsWith(magic))?.[1];
  if (!refusal) return decodeText(input);
  throw new Refusal("bad-roster", refusal);
}

function split(text: string, delimiter: string): { rows: Row[]; openQuote: number | undefined } {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  return { rows: data, openQuote: errors.find(({ code }) => code === "MissingQuotes")?.row };
}

/** Every row, blank ones included, so that a row's index gives its place in the file. */
export function rowsOf(input: Uint8Array | string): { rows: Row[]; delimiter: string } {
  const text = textOf(input)
    .replaceAll("\ufeff", "")
    .replace(/\r\n?|[\v\u2028]/g, "\n")
    // Excel's hint at the delimiter, which the rows themselves will show.
    .replace(/^"?sep=."?$/im, "");
  const readings = DELIMITERS.map((delimiter) => {
    const reading = split(text, delimiter);
    return { ...reading, delimiter, fit: reading.rows.filter((row) => row.length > 1).length };
  });
  const best = readings.reduce((one, other) => (other.fit > one.fit ? other : one));
  if (best.openQuote === undefined) return best;
  throw new Refusal("bad-roster", "Row {row} opens a quotation mark that is never closed.", {
    row: best.openQuote + 1,
  });
}
