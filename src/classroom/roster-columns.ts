import type { Row } from "./roster-rows.ts";

// Which columns of a class list hold the names.

/** The columns that make up a name, first name first. */
export type Columns = readonly number[];

// Headings are compared in lower case, without accents, spaces or signs.
const PUPIL = "(?:student|pupil|learner|child|eleve|schuler|alumno)s?";
const heading = (words: string): RegExp => new RegExp(`^(?:${PUPIL})?(?:legal|preferred)?(?:${words})s?$`);

const FIRST = heading(
  "first|f(?:irst|ore)?name|given(?:name)?|christianname|prenom|vorname|voornaam|fornamn",
);
const LAST = heading(
  "last|l(?:ast)?name|surname|family(?:name)?|secondname|nomdefamille|nachname|familienname|apellido|achternaam|cognome|efternamn",
);
const WHOLE = heading(
  `${PUPIL}|(?:full|display)?name|nameof${PUPIL}|player|nom|nombre|nome|naam|namn|姓名|氏名|이름|имя|الاسم|` +
    "(?:last|sur|first|fore)(?:name)?(?:and)?(?:first|fore|last|sur)(?:name|m|mi|middle)?|name(?:lastfirst|firstlast)",
);

const ALSO_A_SURNAME = /^(?:first|last|given|child|player)s?$/;

function keyOf(cell: string): string {
  return cell
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .normalize("NFC")
    .toLowerCase();
}

/** The name columns that a header row labels. Any other row has none. */
export function columnsInHeader(row: Row): Columns {
  const keys = row.map(keyOf);
  const find = (pattern: RegExp): number => {
    const preferred = keys.findIndex((key) => pattern.test(key) && key.includes("preferred"));
    return preferred >= 0 && pattern !== WHOLE ? preferred : keys.findIndex((key) => pattern.test(key));
  };
  const [first, last, whole] = [find(FIRST), find(LAST), find(WHOLE)];
  // Beside just one half, a plain "Name" is the other half.
  const pair = [first >= 0 ? first : whole, last >= 0 ? last : first >= 0 ? whole : -1];
  const columns = pair.filter((column) => column >= 0);
  const mayBeAPupil = columns.length === 1 && columns[0] === 1 && ALSO_A_SURNAME.test(keys[1] ?? "");
  return mayBeAPupil ? [] : columns;
}

/** Without a header: the first one or two columns that hold words, rather than numbers, addresses or codes. */
export function guessColumns(rows: readonly Row[]): Columns {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const cells: string[][] = Array.from({ length: width }, () => []);
  for (const row of rows) for (const [column, cell] of row.entries()) if (cell) cells[column]?.push(cell);

  const most = (column: number, pattern: RegExp): boolean => {
    const filled = cells[column] ?? [];
    return 2 * filled.filter((cell) => pattern.test(cell)).length > filled.length;
  };
  const all = (column: number, pattern: RegExp): boolean =>
    cells[column]?.every((cell) => pattern.test(cell)) ?? false;
  const filled = [...cells.keys()].filter((column) => !all(column, /^[\d\s.,:/)-]*$/));
  const wordy = filled.filter(
    (column) => !most(column, /[\d@]/) && !all(column, /^(?:[mfx]|male|female|boy|girl)$/i),
  );
  const varied = wordy.filter((column) => new Set(cells[column]).size > 1);
  const columns = wordy.length > 2 && varied.length > 0 ? varied : wordy;

  const [first] = columns;
  if (first === undefined) return filled.slice(0, 1);
  const alreadyWhole = most(first, /,/) || (rows.length > 2 && all(first, / /));
  return columns.slice(0, alreadyWhole ? 1 : 2);
}
