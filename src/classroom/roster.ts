import { MAX_NAME_LENGTH } from "../engine/players.ts";
import { quote, Refusal } from "../engine/refusal.ts";
import { tidyText } from "../engine/text.ts";
import { skunk } from "../games/skunk/index.ts";
import { type Columns, columnsInHeader, guessColumns } from "./roster-columns.ts";
import { type Row, rowsOf } from "./roster-rows.ts";

export interface Roster {
  /** First name first. */
  readonly names: string[];
  /** Rows that were taken for a title, a note or a summary, for the preview to list. */
  readonly leftOut: string[];
}

const ROWS_BEFORE_HEADER = 20;
const NUMBERING = /^(?:[(#]?\d{1,4}(?:\s*[.):\]–—-]+\s*|\s+)(?=\D)|[-*•·–]\s+)/;
/** A divider, a code fence, or a dash that stands for an empty cell. */
const RULED_LINE = /^(?:[-–—_=*~`#.]+|```\w+)$/;
const SUFFIX = /^(?:jr|sr|ii|iii|iv)\.?$/i;
const TITLE_WORDS =
  "class|classe|klasse|roster|register|attendance|report|export|exported|school|period|room|year|grade|group|homeroom|maths?|mathematics|students|pupils|teacher";
const TITLE = new RegExp(
  `\\d|:|^#|^(?:mrs?|ms|miss|dr|list)\\b|(?:^|[^\\p{L}-])(?:${TITLE_WORDS})(?![\\p{L}-])`,
  "iu",
);
const SUMMARY = new RegExp(
  [
    /^(?:(?:grand )?total|count|average|mean|points possible)(?:$|:| \d| (?:students|pupils))/,
    /^(?:number of |end of |page \d|\d+ (?:students|pupils|records|rows)\b)/,
    /^(?:printed|generated|exported|source|notes?)\b.*[\d:]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);

const textOf = (row: Row): string => row.filter(Boolean).join(", ");

/** "García, Ana" as "Ana García". */
function firstNameFirst(name: string): string {
  const parts = name.split(",").map((part) => part.trim());
  const [last = "", ...given] = parts.filter((part) => !SUFFIX.test(part));
  return [...given, last, ...parts.filter((part) => SUFFIX.test(part))].filter(Boolean).join(" ");
}

function nameIn(row: Row, columns: Columns): string {
  const parts = columns.map((column) => row[column] ?? "").filter(Boolean);
  // A "Name" column beside one of first or last names may turn out to be the whole name.
  const holds = (part: string, other: string): boolean =>
    part !== other && ` ${part.replace(",", "")} `.includes(` ${other} `);
  return firstNameFirst(parts.find((part) => parts.some((other) => holds(part, other))) ?? parts.join(" "));
}

/** With no header to say otherwise, a comma and a space is how people write "Last, First". */
function isPlainList(rows: readonly Row[]): boolean {
  return rows.every((row) => row.slice(1).every((cell) => /^ [^\d@]+$/.test(cell)));
}

/** How many rows at the top are a title: they look like one, and the list itself does not. */
function titleRowsIn(rows: readonly Row[]): number {
  const isLone = (row: Row): boolean => row.filter(Boolean).length === 1;
  const isTitle = (row: Row): boolean => isLone(row) && TITLE.test(textOf(row).replace(NUMBERING, ""));
  const isNumbered = (row: Row): boolean => NUMBERING.test(row.join(" "));
  const rest = rows.slice(Math.ceil(rows.length / 2));
  const numbered = rest.length > 0 && rest.every(isNumbered);
  const count = rows.findIndex((row) => (numbered ? isNumbered(row) : !isTitle(row)));
  return count < 0 || (!numbered && rest.length > 0 && rest.every(isTitle)) ? 0 : count;
}

interface Layout {
  readonly above: readonly Row[];
  readonly body: readonly Row[];
  readonly columns: Columns;
}

function layoutOf(input: Uint8Array | string): Layout {
  const { rows: raw, delimiter } = rowsOf(input);
  const tidy = (rows: readonly Row[]): Row[] =>
    rows
      .map((row) => row.map((cell) => tidyText(cell).replace(RULED_LINE, "")))
      .filter((row) => row.some(Boolean));
  const rows = tidy(raw);

  const headerColumns = rows.slice(0, ROWS_BEFORE_HEADER).map(columnsInHeader);
  const pair = headerColumns.findIndex(({ length }) => length === 2);
  const header = pair >= 0 ? pair : headerColumns.findIndex(({ length }) => length === 1);
  const oneColumn = delimiter === "," && rows[header]?.length === 1;
  const rejoined = (): Row[] => tidy(raw.map((row) => [row.join(",")]));
  if (header >= 0) {
    const body = (oneColumn ? rejoined() : rows).slice(header + 1);
    const repeat = textOf(rows[header] ?? []);
    return {
      above: rows.slice(0, header),
      body: body.filter((row) => textOf(row) !== repeat),
      columns: headerColumns[header] ?? [],
    };
  }

  const [only = []] = rows;
  const inOneLine = rows.length === 1 && only.length > 2 && !only.some((cell) => /^\d+$|@/.test(cell));
  const list = inOneLine
    ? tidy(only.map((cell) => [cell]))
    : delimiter === "," && isPlainList(raw)
      ? rejoined()
      : rows;
  const titles = titleRowsIn(list);
  const body = list
    .slice(titles)
    .map(([first = "", ...rest]) => [SUMMARY.test(first) ? first : first.replace(NUMBERING, ""), ...rest]);
  return { above: list.slice(0, titles), body, columns: guessColumns(body) };
}

function checkNames(names: readonly string[]): void {
  const tooLong = names.find(({ length }) => length > MAX_NAME_LENGTH);
  if (tooLong)
    throw new Refusal("bad-roster", "{name} is too long for a name. Put each name on a line of its own.", {
      name: quote(tooLong),
    });
  if (names.length === 0) throw new Refusal("bad-roster", "There are no names in this class list.");
  if (names.length > skunk.seats.max) {
    throw new Refusal(
      "too-large",
      "This list has {count, number} names, and a game holds {max, number} players.",
      { count: names.length, max: skunk.seats.max },
    );
  }
}

export function readRoster(input: Uint8Array | string): Roster {
  const { above, body, columns } = layoutOf(input);
  const roster: Roster = { names: [], leftOut: above.map(textOf) };
  for (const row of body) {
    const cells = row.map((cell) => cell.replace(NUMBERING, ""));
    const name = SUMMARY.test(row.find(Boolean) ?? "") ? "" : nameIn(cells, columns);
    if (name) roster.names.push(name);
    else roster.leftOut.push(textOf(row));
  }
  checkNames(roster.names);
  return roster;
}

/** The names in a class list, first name first: a CSV file's bytes, or pasted text. docs/teaching.md lists the forms. */
export function parseRoster(input: Uint8Array | string): string[] {
  return readRoster(input).names;
}
