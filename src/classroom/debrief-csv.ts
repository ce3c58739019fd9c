import Papa from "papaparse";
import { lettersOf } from "../games/skunk/rules.ts";
import type { Debrief } from "./debrief.ts";
import type { GameSummary } from "./game-summary.ts";
import type { PerfectPlay } from "./perfect-play.ts";

type Cell = string | number | undefined;

// Without the mark, Excel reads the file in the computer's own code page, and mangles accents.
const BYTE_ORDER_MARK = "\ufeff";

const FORMULA = /^[\s=+\-@#＝＋－＠]/;

/** Whether a spreadsheet would run this text, or turn it into a number, a date, a time or a truth value. */
function isConverted(text: string, months: readonly string[]): boolean {
  if (FORMULA.test(text) || /^(?:true|false)$/i.test(text)) return true;
  const inDate = (word: string): boolean =>
    /^(?:e|[ap]m)$/.test(word) || (word.length >= 3 && months.some((month) => month.startsWith(word)));
  return /\d/.test(text) && (text.toLowerCase().match(/\p{L}+/gu) ?? []).every(inDate);
}

function monthsIn(locale: string): string[] {
  const { format } = new Intl.DateTimeFormat(locale, { month: "long", timeZone: "UTC" });
  return Array.from({ length: 12 }, (_, month) => format(Date.UTC(2000, month)).toLowerCase());
}

/** A total that is known and one that is an average go in different columns. */
function perfectCells({ total, exact }: PerfectPlay): Cell[] {
  return exact ? [total, undefined] : [undefined, total];
}

function rowsOf(
  { pupils, totals, perfect }: GameSummary,
  game: number,
  rounds: number,
  months: readonly string[],
): Cell[][] {
  const marks = (texts: readonly Cell[]): Cell[] =>
    Array.from({ length: rounds }, (_, round) => texts[round]);
  const unknown = new Array<Cell>(5).fill(undefined);
  if (pupils.length === 0)
    return totals.map((total) => [
      game,
      undefined,
      ...marks([]),
      total,
      ...unknown,
      ...perfectCells(perfect),
    ]);
  return pupils.map((pupil) => [
    game,
    isConverted(pupil.name, months) ? `'${pupil.name}` : pupil.name,
    ...marks(pupil.sheet.map(({ mark, text }) => (typeof mark === "number" ? mark : text))),
    pupil.total,
    pupil.expected,
    pupil.luck,
    pupil.cost,
    pupil.decisions,
    pupil.accuracy === null ? undefined : 100 * pupil.accuracy,
    ...perfectCells(pupil.perfect),
  ]);
}

/** A row for each pupil in each game. Where the locale writes 1,5 Excel also expects semicolons, so it gets both. */
export function debriefCsv({ latest, previous }: Debrief, locale = "en"): string {
  const games = previous ? [previous, latest] : [latest];
  const rounds = Math.max(...games.map(({ rules }) => lettersOf(rules).length));
  const decimalComma = (1.5).toLocaleString(locale).includes(",");
  const write = (cell: Cell): string =>
    typeof cell === "number"
      ? String(Number(cell.toFixed(2))).replace(".", decimalComma ? "," : ".")
      : (cell ?? "");
  const headings = [
    "Game",
    "Name",
    ...Array.from({ length: rounds }, (_, round) => `Round ${round + 1}`),
    "Total",
    "Expected",
    "Luck",
    "Cost of choices",
    "Decisions",
    "Accuracy %",
    "Perfect play on the same dice",
    "Perfect play averaged over rolls never thrown",
  ];
  const months = ["en", locale].flatMap(monthsIn);
  const rows = games.flatMap((game, index) => rowsOf(game, index + 1, rounds, months));
  // A name is quoted if it holds any delimiter, since the spreadsheet may be set to split on another than ours.
  const quotes = (text: string): boolean => /[;\t]|,(?!\d+$)/.test(text);
  const table = Papa.unparse([headings, ...rows.map((row) => row.map(write))], {
    delimiter: decimalComma ? ";" : ",",
    quotes,
  });
  return `${BYTE_ORDER_MARK}${table}\r\n`;
}
