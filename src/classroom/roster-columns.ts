import {
  type Heading,
  headingOf,
  headsNames,
  isAlsoAName,
  isAlsoASurname,
  isPreferred,
  isVietnameseSurname,
} from "./roster-headings.ts";
import {
  type Columns,
  cellsIn,
  EAST_ASIAN,
  isSuffix,
  looksLikeAName,
  most,
  NUMBERING,
  SURNAME_IN_CAPITALS,
  TITLE,
} from "./roster-names.ts";
import type { Row, Table } from "./roster-rows.ts";

// Where a class list starts, and which of its columns hold the names.

/** How the name columns are read: as the parts of one name, the same with the surname first, or as a name each. */
export type Arrangement = "as-written" | "surname-first" | "apart";

export interface Layout {
  /** The first row below any title and header. */
  readonly start: number;
  /** What each column holds. It is empty if no header names the pupils. */
  readonly headings: readonly (Heading | undefined)[];
  readonly columns: Columns;
  readonly arrangement: Arrangement;
}

const ROWS_BEFORE_HEADER = 30;
const NOT_WORDS = /^[\d\s.,:/)-]*$/;
const SEX = /^(?:[mfxw]|male|female|boy|girl)$/i;

/** The row with a heading for names, and if there is a choice, with a second known heading. */
function headerIn({ rows }: Table): number {
  const scores = rows.slice(0, ROWS_BEFORE_HEADER).map((row, index) => {
    // A word that the next row repeats is a value, such as the role "Student".
    const known = row.filter(
      (cell, column) =>
        headingOf(cell) && cell !== rows[index + 1]?.[column] && cell !== rows[index - 1]?.[column],
    );
    if (!known.some((cell) => headsNames(headingOf(cell)))) return 0;
    const [only = ""] = known;
    const mayBeAPupil =
      known.length === 1 && (isAlsoAName(only) || (isAlsoASurname(only) && row[1] === only));
    return mayBeAPupil ? 0 : Math.min(known.length, 2);
  });
  return scores.indexOf(Math.max(1, ...scores));
}

function columnsUnder(header: Row, body: readonly Row[]): Columns {
  // "Student" may head a column of numbers.
  const isNumbers = (column: number): boolean => most(cellsIn(body, column), (cell) => NOT_WORDS.test(cell));
  const headings = header.map((cell, column) => (isNumbers(column) ? undefined : headingOf(cell)));
  const under = (...kinds: Heading[]): number[] =>
    kinds.flatMap((kind) => [...headings.keys()].filter((column) => headings[column] === kind));
  const preferredFirst = (columns: number[]): number[] => [
    ...columns.filter((column) => isPreferred(header[column] ?? "")).slice(0, 1),
    ...columns.filter((column) => !isPreferred(header[column] ?? "")).slice(0, 1),
  ];
  const whole = under("whole", "surnameFirst", "name", "eitherOrder").slice(0, 1);
  // Beside just one half, a plain "Name" is the other half.
  const plain = under("name").slice(0, 1);
  const [first, last] = [preferredFirst(under("given")), preferredFirst(under("family"))];
  const given = [...under("calledBy"), ...(first.length > 0 ? first : plain)];
  const family = last.length > 0 || first.length === 0 ? last : plain;
  if (given.length === 0 || family.length === 0) return [whole.length > 0 ? whole : [...given, ...family]];

  const surname = family.at(-1) ?? 0;
  if (
    isVietnameseSurname(header[surname] ?? "") ||
    most(cellsIn(body, surname), (cell) => EAST_ASIAN.test(cell))
  )
    return [family, given];
  return [given, under("particle"), family, under("secondFamily")].filter(({ length }) => length > 0);
}

/** The columns that hold words, rather than numbers, addresses or codes. */
export function wordyColumns(body: readonly Row[], width: number): number[] {
  return Array.from({ length: width }, (_, column) => column).filter((column) => {
    const cells = cellsIn(body, column).map((cell) => cell.replace(NUMBERING, ""));
    return !most(cells, (cell) => /[\d@]/.test(cell)) && !cells.every((cell) => SEX.test(cell));
  });
}

/** Names side by side: columns that all hold whole names, or lines of three or more that a person typed. */
function standApart(body: readonly Row[], wordy: readonly number[], { width, delimiter }: Table): boolean {
  const longest = body.reduce(
    (count, row) => Math.max(count, row.filter((cell) => !isSuffix(cell)).length),
    0,
  );
  if (longest > 2 && (delimiter === ", " || (body.length === 1 && wordy.length === width))) return true;
  const isWholeNames = (cells: string[]): boolean =>
    new Set(cells).size === cells.length && cells.every((cell) => cell.replace(NUMBERING, "").includes(" "));
  return (
    body.length > (delimiter === "\t" ? 1 : 2) &&
    wordy.length > 1 &&
    wordy.every((column) => isWholeNames(cellsIn(body, column)))
  );
}

/** "García, Ana, Jr." once it has been split at its commas. */
const splitAtCommas = (width: number): Columns => [[1], [0], [2]].filter(([column = 0]) => column < width);

function columnsByContent(body: readonly Row[], table: Table): Pick<Layout, "columns" | "arrangement"> {
  const wordy = wordyColumns(body, table.width);
  if (standApart(body, wordy, table))
    return { columns: wordy.map((column) => [column]), arrangement: "apart" };
  const joined = (columns: readonly number[]): Pick<Layout, "columns" | "arrangement"> => ({
    columns: columns.map((column) => [column]),
    arrangement: "as-written",
  });
  if (table.delimiter === ", ") return joined(splitAtCommas(table.width).flat());

  const varied = wordy.filter((column) => new Set(cellsIn(body, column)).size > 1);
  const [first, second] = wordy.length > 2 && varied.length > 0 ? varied : wordy;
  if (first === undefined)
    return joined([Math.max(0, body[0]?.findIndex((cell) => !NOT_WORDS.test(cell)) ?? 0)]);
  const cells = cellsIn(body, first).map((cell) => cell.replace(NUMBERING, ""));
  const isWhole =
    most(cells, (cell) => cell.includes(",")) ||
    (body.length > 2 && cells.every((cell) => cell.includes(" ")));
  if (second === undefined || isWhole) return joined([first]);
  const inCapitals = (column: number): boolean =>
    most(cellsIn(body, column), (cell) => /^\p{Lu}\P{Ll}+$/u.test(cell));
  return joined(inCapitals(first) && !inCapitals(second) ? [second, first] : [first, second]);
}

/** How many rows at the top are a title or an unknown header: they look like one, and the list itself does not. */
function rowsAboveList({ rows, width }: Table): number {
  const isNumbered = (row: Row): boolean => NUMBERING.test(row.join(" "));
  const hasFigures = (row: Row): boolean => row.some((cell) => /^[\d./-]+$|@/.test(cell));
  const isTitle = (row: Row): boolean =>
    row.filter(Boolean).length === 1 && TITLE.test(row.join("").replace(NUMBERING, ""));
  const rest = rows.slice(Math.ceil(rows.length / 2));
  if (rest.length > 0 && rest.every(isNumbered)) return rows.findIndex(isNumbered);
  if (rest.length > 0 && rest.every(isTitle)) return 0;
  const isHeader = (row: Row): boolean => row.length === width && !hasFigures(row) && rest.some(hasFigures);
  const first = Math.max(
    0,
    rows.findIndex((row) => !isTitle(row)),
  );
  return isHeader(rows[first] ?? []) && rest.every(hasFigures) ? first + 1 : first;
}

function withHeader(table: Table, index: number): Layout {
  const header = table.rows[index] ?? [];
  const body = table.rows.slice(index + 1);
  const headings = header.map(headingOf);
  const layout = { start: index + 1, headings, arrangement: "as-written" } as const;
  if (header.length === 1 && table.delimiter.startsWith(",") && wordyColumns(body, table.width).includes(1))
    return { ...layout, columns: splitAtCommas(table.width) };

  const columns = columnsUnder(header, body);
  const [column = 0] = columns[0] ?? [];
  if (columns.length > 1) return { ...layout, columns };
  const twins = [...header.keys()].filter((other) => header[other] === header[column]);
  if (twins.length > 1) return { ...layout, columns: twins.map((twin) => [twin]), arrangement: "apart" };
  // A column that is often empty gives way to one that is full of names.
  const full = [...header.keys()].find((other) =>
    body.every((row) => row[other]?.includes(" ") && looksLikeAName(row[other])),
  );
  if (full !== undefined && cellsIn(body, column).length < 0.75 * body.length)
    return { ...layout, columns: [[full]] };
  return {
    ...layout,
    columns,
    arrangement: headings[column] === "surnameFirst" ? "surname-first" : "as-written",
  };
}

function withoutHeader(table: Table): Layout {
  const start = rowsAboveList(table);
  return { start, headings: [], ...columnsByContent(table.rows.slice(start), table) };
}

export function guessLayout(table: Table): Layout {
  const header = headerIn(table);
  const layout = header < 0 ? withoutHeader(table) : withHeader(table, header);
  const cells = cellsIn(table.rows.slice(layout.start), layout.columns[0]?.[0] ?? 0);
  // Two capitals may be initials, as in "AJ Smith".
  const capitalsLead =
    layout.columns.length === 1 &&
    cells.length > 1 &&
    most(cells, (cell) => SURNAME_IN_CAPITALS.test(cell.replace(NUMBERING, "")) && /\p{Lu}{3}/u.test(cell));
  return capitalsLead ? { ...layout, arrangement: "surname-first" } : layout;
}
