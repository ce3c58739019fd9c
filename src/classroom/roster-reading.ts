import { type Arrangement, guessLayout, type Layout } from "./roster-columns.ts";
import { headingOf, headsNames, isAlsoAName, isLabel, isStaff } from "./roster-headings.ts";
import { cellsIn, nameOf, partsOf } from "./roster-names.ts";
import type { Row, Table } from "./roster-rows.ts";

// Which rows of a class list are pupils, and their names.

/** The rows that have one value in one column, such as the class "7B". */
export interface Group {
  readonly column: number;
  readonly value: string;
}

/** What the teacher has put right. The rest is guessed. */
export interface Corrections {
  readonly columns?: readonly number[];
  readonly arrangement?: Arrangement;
  readonly group?: Group;
  /** Whether a row is a pupil, by its index. */
  readonly rows?: Readonly<Record<number, boolean>>;
}

/** What a row is taken for. Only a pupil's row gives names. */
export type RowKind =
  "pupil" | "title" | "header" | "summary" | "staff" | "repeat" | "nameless" | "elsewhere";

export interface ReadRow {
  readonly cells: Row;
  readonly kind: RowKind;
  /** The names that it gives, or would give as a pupil's row. */
  readonly names: readonly string[];
}

export interface Reading extends Layout {
  readonly table: Table;
  readonly rows: readonly ReadRow[];
  readonly names: string[];
  /** The classes, roles or statuses that the list mixes. */
  readonly groups: readonly Group[];
}

const SUMMARY =
  /^(?:(?:total|count|average|mean)(?::| \d| students| pupils)|number of |end of |page \d|\d+ (?:students|pupils|records|rows)\b|(?:printed|generated|exported|source|notes?)\b.*[\d:])/i;

function namesIn(row: Row, { columns, arrangement }: Layout): string[] {
  const parts = partsOf(row, columns);
  const names = arrangement === "apart" ? parts.map((part) => [part]) : [parts];
  return names.map((cells) => nameOf(cells, arrangement === "surname-first")).filter(Boolean);
}

/** A row's values under the headings that tell pupils apart. */
export function idOf(row: Row, { headings }: Layout): string {
  return row.filter((cell, column) => cell && headings[column] === "id").join("\n");
}

function kindsOf({ rows }: Table, layout: Layout, group: Group | undefined): RowKind[] {
  const { start, headings, columns } = layout;
  const header = headings.length > 0 ? rows[start - 1] : undefined;
  const isHeader = (row: Row | undefined): boolean => {
    const parts = header && row ? partsOf(row, columns).filter(Boolean) : [];
    const isHeading = (part: string): boolean =>
      header?.includes(part) || (row?.length !== 1 && headsNames(headingOf(part)) && !isAlsoAName(part));
    return parts.length > 0 && parts.every(isHeading);
  };
  const seen = new Set<string>();
  let inAnotherTable = false;
  return rows.map((row, index): RowKind => {
    if (index < start) return row === header ? "header" : "title";
    if (isHeader(row)) {
      inAnotherTable = row.join() !== header?.join();
      return "header";
    }
    if (row.length === 1 && header?.length !== 1 && isHeader(rows[index + 1])) return "title";
    if (inAnotherTable || (group && row[group.column] !== group.value)) return "elsewhere";
    const name = namesIn(row, layout).join();
    const opening = row.find(Boolean) ?? "";
    if (SUMMARY.test(opening) || isLabel(name) || (!name.includes(opening) && isLabel(opening)))
      return "summary";
    if (!name) return "nameless";
    if (isStaff(row[headings.indexOf("role")] ?? "")) return "staff";
    // Exports give a pupil one row for each contact or course.
    const id = idOf(row, layout);
    if (id && seen.has(name + id)) return "repeat";
    seen.add(name + id);
    return "pupil";
  });
}

function groupsIn(body: readonly Row[], { headings }: Layout): Group[] {
  return headings.flatMap((heading, column) => {
    const values = heading === "group" || heading === "role" ? [...new Set(cellsIn(body, column))] : [];
    return values.length > 1 ? values.map((value) => ({ column, value })) : [];
  });
}

export function readTable(table: Table, corrections: Corrections = {}): Reading {
  const guess = guessLayout(table);
  const layout: Layout = {
    ...guess,
    columns: corrections.columns?.map((column) => [column]) ?? guess.columns,
    arrangement: corrections.arrangement ?? (corrections.columns ? "as-written" : guess.arrangement),
  };
  const kinds = kindsOf(table, layout, corrections.group);
  const rows = table.rows.map((cells, index): ReadRow => {
    const chosen = corrections.rows?.[index];
    const kind = chosen === undefined ? kinds[index] : chosen ? "pupil" : "elsewhere";
    return { cells, kind: kind ?? "elsewhere", names: namesIn(cells, layout) };
  });
  const ungrouped = corrections.group ? kindsOf(table, layout, undefined) : kinds;
  return {
    ...layout,
    table,
    rows,
    names: rows.flatMap(({ kind, names }) => (kind === "pupil" ? names : [])),
    groups: groupsIn(
      table.rows.filter((_, index) => ungrouped[index] === "pupil" || ungrouped[index] === "repeat"),
      layout,
    ),
  };
}
