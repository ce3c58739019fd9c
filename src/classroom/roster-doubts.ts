import { wordyColumns } from "./roster-columns.ts";
import { headingOf, headsNames, isPreferred, isStaff } from "./roster-headings.ts";
import {
  cellsIn,
  EAST_ASIAN,
  looksLikeAName,
  most,
  partsOf,
  SCHOOL_WORD,
  SURNAME_IN_CAPITALS,
} from "./roster-names.ts";
import { idOf, type Reading, type ReadRow } from "./roster-reading.ts";
import type { Row } from "./roster-rows.ts";

// The reasons to ask the teacher about a guess. Each errs towards asking, which costs only a glance.

export type Doubt = "sheet" | "encoding" | "columns" | "order" | "groups" | "rows";

function columnsInDoubt({ table, start, headings, columns, arrangement }: Reading, pupils: Row[]): boolean {
  const used = columns.flat();
  const unused = wordyColumns(pupils, table.width).filter((column) => !used.includes(column));
  if (arrangement === "apart") return table.rows.length > 1 || used.length < 3;
  if (headings.length === 0) return used.length > 1 || unused.length > 0;
  if (!used.every((column) => headsNames(headings[column]))) return true;

  const header = table.rows[start - 1] ?? [];
  const isRival = (column: number): boolean =>
    used.some((other) => headings[other] === headings[column]) && !isPreferred(header[column] ?? "");
  if (unused.some(isRival)) return true;
  if (columns.length > 1) return false;
  // One column may be half of the name, or somebody else's.
  const holdsNames = (column: number): boolean => {
    const cells = cellsIn(pupils, column);
    return cells.every(looksLikeAName) && new Set(cells).size > 0.7 * pupils.length;
  };
  return (
    used.some((column) => headings[column] === "family") ||
    unused.some((column) => headsNames(headings[column]) || (!headings[column] && holdsNames(column)))
  );
}

/** Registers are sorted by surname, so a long one that is sorted by its first words only may start with surnames. */
function sortedByFirstWord(names: readonly string[]): boolean {
  const isSorted = (words: readonly string[]): boolean =>
    words.every((word, index) => word.localeCompare(words[index - 1] ?? "", "en") >= 0);
  return names.length >= 6 && isSorted(names) && !isSorted(names.map((name) => name.replace(/.* /, "")));
}

function orderInDoubt({ table, headings, columns, arrangement }: Reading, pupils: Row[]): boolean {
  if (columns.length > 1) return false;
  const heading = headings[columns[0]?.[0] ?? 0];
  const cells = pupils.flatMap((row) => partsOf(row, columns));
  // These commas may stand between names.
  if (cells.some((cell) => /,\S|,.*,/.test(cell))) return true;
  const unmarked = cells.filter((cell) => cell.includes(" ") && !cell.includes(","));
  if (arrangement === "surname-first")
    return unmarked.some(
      (cell) => !SURNAME_IN_CAPITALS.test(cell) && (heading !== "surnameFirst" || / .* /.test(cell)),
    );
  if (unmarked.length > 0 && cells.some((cell) => cell.includes(","))) return true;
  if (heading === "whole") return false;
  if (table.width > 1 && sortedByFirstWord(unmarked)) return true;
  // Where these scripts are used, registers put the surname first.
  const mayLead = (cell: string): boolean =>
    heading === "eitherOrder" || /[\p{sc=Cyrillic}\p{sc=Greek}]/u.test(cell);
  return unmarked.some((cell) => mayLead(cell) || SURNAME_IN_CAPITALS.test(cell));
}

/** Whether a few stand out from the rest. */
function someDiffer<Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean {
  return items.some(holds) && !items.every(holds);
}

function namesInDoubt({ names, headings }: Reading): boolean {
  const hasSpace = (name: string): boolean => name.includes(" ") || EAST_ASIAN.test(name);
  const [opening = ""] = names;
  return (
    !names.every(looksLikeAName) ||
    names.some((name) => headingOf(name) || isStaff(name) || /(?:^| )\p{Ll}[^\s\p{Lu}]*$/u.test(name)) ||
    (most(names, hasSpace) && !names.every(hasSpace)) ||
    // With no header, the first line may be a title or a heading that is not in the table.
    (headings.length === 0 && hasSpace(opening) && !most(names, hasSpace))
  );
}

function mayBeAPupil({ kind, names, cells }: ReadRow, { table, headings }: Reading): boolean {
  if (kind === "nameless") return cells.length > 1;
  if (kind === "summary") return names.some((name) => table.width === 1 && looksLikeAName(name));
  if (kind !== "title") return kind === "elsewhere";
  if (headings.length > 0) return names.some(looksLikeAName) && cells.length >= headings.length;
  const [text = ""] = cells;
  return cells.length > 1 || !(text.includes(":") || (/\d/.test(text) && SCHOOL_WORD.test(text)));
}

function rowsInDoubt(reading: Reading, pupils: Row[]): boolean {
  const { table, rows } = reading;
  const listed = [...rows.keys()].filter((index) => rows[index]?.kind === "pupil");
  const people = new Set(pupils.map((row) => `${partsOf(row, reading.columns)}${idOf(row, reading)}`));
  return (
    rows.some((row) => mayBeAPupil(row, reading)) ||
    people.size < pupils.length ||
    someDiffer(listed.slice(1), (index) => table.afterGap.has(index)) ||
    someDiffer(pupils, (row) => row.some(isStaff)) ||
    someDiffer(pupils, (row) => row.some((cell) => /[\d@]/.test(cell))) ||
    namesInDoubt(reading)
  );
}

export function doubtsAbout(reading: Reading): Doubt[] {
  const pupils = reading.rows.filter(({ kind }) => kind === "pupil").map(({ cells }) => cells);
  const doubts: (Doubt | false)[] = [
    (reading.names.length === 0 || columnsInDoubt(reading, pupils)) && "columns",
    orderInDoubt(reading, pupils) && "order",
    reading.groups.length > 0 && "groups",
    rowsInDoubt(reading, pupils) && "rows",
  ];
  return doubts.filter((doubt) => doubt !== false);
}
