import Papa from "papaparse";
import { lettersOf } from "../games/skunk/rules.ts";
import type { Debrief } from "./debrief.ts";
import type { GameSummary } from "./game-summary.ts";

type Cell = string | number | undefined;

// Without the mark, Excel reads the file in the computer's own code page, and mangles accents.
const BYTE_ORDER_MARK = "\ufeff";

/** What a spreadsheet would run as a formula, or turn into a number or a date. Such text is given an apostrophe. */
const NOT_SAFE_AS_TEXT = /^[\s=+\-@＝＋－＠]|^[\d\s.,:/%eE+-]+$/;

function rowsOf({ pupils, totals, perfectTotal }: GameSummary, game: number, rounds: number): Cell[][] {
  const marks = (texts: readonly Cell[]): Cell[] =>
    Array.from({ length: rounds }, (_, round) => texts[round]);
  const unknown = new Array<Cell>(5).fill(undefined);
  if (pupils.length === 0)
    return totals.map((total) => [game, undefined, ...marks([]), total, ...unknown, perfectTotal]);
  return pupils.map((pupil) => [
    game,
    NOT_SAFE_AS_TEXT.test(pupil.name) ? `'${pupil.name}` : pupil.name,
    ...marks(pupil.sheet.map(({ mark, text }) => (typeof mark === "number" ? mark : text))),
    pupil.total,
    pupil.expected,
    pupil.luck,
    pupil.cost,
    pupil.decisions,
    pupil.accuracy === null ? undefined : 100 * pupil.accuracy,
    pupil.perfectTotal,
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
  ];
  const rows = games.flatMap((game, index) => rowsOf(game, index + 1, rounds));
  // A name is quoted if it holds any delimiter, since the spreadsheet may be set to split on another than ours.
  const quotes = (text: string): boolean => /[;\t]|,(?!\d+$)/.test(text);
  const table = Papa.unparse([headings, ...rows.map((row) => row.map(write))], {
    delimiter: decimalComma ? ";" : ",",
    quotes,
  });
  return `${BYTE_ORDER_MARK}${table}\r\n`;
}
