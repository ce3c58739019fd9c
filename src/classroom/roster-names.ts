import type { Row } from "./roster-rows.ts";

// From the cells of a row to a name, and what a name looks like.

/** The parts of a name, in order. Each is the first of its columns that is filled: a preferred name, or else the legal one. */
export type Columns = readonly (readonly number[])[];

export const NUMBERING = /^(?:[(#]?\d{1,4}(?:\s*[.):\]–—-]+\s*|\s+)(?=\D)|[-*•·–]\s+)/;
export const EAST_ASIAN = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const SUFFIX = /^(?:jr|sr|ii|iii|iv)\.?$/i;
/** "LE GOFF Lou Anne", as French schools write it. */
export const SURNAME_IN_CAPITALS = /^((?:\p{Lu}[\p{Lu}'’-]+ )+)(\p{Lu}\P{Ll}?\p{Ll}.*)$/u;

const SCHOOL_WORDS =
  "class|classe|klasse|klas|clase|turma|класс|roster|register|attendance|report|export|exported|school|period|room|year|grade|group|set|table|team|homeroom|maths?|mathematics|students|pupils|teacher";
export const SCHOOL_WORD = new RegExp(`(?:^|[^\\p{L}-])(?:${SCHOOL_WORDS})(?![\\p{L}-])`, "iu");
export const TITLE = new RegExp(
  `\\d|:|^#|^(?:mrs?|ms|miss|dr|mme|frau|herr|list[ae]?)(?:[. ]|$)|${SCHOOL_WORD.source}`,
  "iu",
);

/** A few words of letters. Any that is in quotation marks closes them. */
export function looksLikeAName(text: string): boolean {
  const words = text.replace(/["“]([^"”]+)["”]/, "$1").split(" ");
  return (
    words.length <= 6 &&
    words.every((word) => /^[\p{L}\p{M}\u200c'’.,·・-]+$/u.test(word)) &&
    !TITLE.test(text)
  );
}

export function most<Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean {
  return 2 * items.filter(holds).length > items.length;
}

export function cellsIn(rows: readonly Row[], column: number): string[] {
  return rows.map((row) => row[column] ?? "").filter(Boolean);
}

export function partsOf(row: Row, columns: Columns): string[] {
  return columns.map((part) =>
    (part.map((column) => row[column]).find(Boolean) ?? "").replace(NUMBERING, ""),
  );
}

/** One name, first name first. A comma always follows a surname. */
export function nameOf(cells: readonly string[], surnameFirst: boolean): string {
  // A "Name" column beside one of first or last names may turn out to be the whole name.
  const holds = (cell: string, other: string): boolean =>
    cell !== other && ` ${cell.replace(",", "")} `.includes(` ${other} `);
  const filled = cells.filter(Boolean);
  const whole = filled.length === 2 && filled.find((cell) => filled.some((other) => holds(cell, other)));
  const parts = (whole ? [whole] : filled).map((cell) => cell.split(",").map((piece) => piece.trim()));
  const words = parts.flatMap((pieces) => {
    const [last = "", ...given] = pieces.filter((piece) => !SUFFIX.test(piece));
    if (given.length > 0 || !surnameFirst) return [...given, last];
    const [, surname = last, rest = ""] = SURNAME_IN_CAPITALS.exec(last) ?? /^(\S+) (.+)$/.exec(last) ?? [];
    return [rest, surname.trim()];
  });
  return [...words, ...parts.flat().filter((piece) => SUFFIX.test(piece))].filter(Boolean).join(" ");
}

export const isSuffix = (cell: string): boolean => SUFFIX.test(cell);
