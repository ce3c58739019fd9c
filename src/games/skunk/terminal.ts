import { at } from "../../engine/seats.ts";
import type { TerminalBoard } from "../../ui/terminal/board.ts";
import { colours } from "../../ui/terminal/colours.ts";
import { drawPips } from "../../ui/terminal/dice.ts";
import { alignColumns } from "../../ui/terminal/text.ts";
import type { SkunkState } from "./game.ts";
import { lettersOf } from "./rules.ts";
import { type SheetBox, sheetRowOf } from "./sheet.ts";

function drawBox({ mark, text, wiped }: SheetBox): string {
  if (mark === null) return colours.dim("·");
  if (wiped) return colours.dim(`(${text})`);
  return typeof mark === "number" ? text : colours.red(text);
}

export const board: TerminalBoard<SkunkState> = {
  drawRoll: (roll) => drawPips(roll, "✗"),
  drawSheet(state, names): string[] {
    const rows = names.map((_name, seat) => sheetRowOf(state, seat));
    const sheet = alignColumns([
      ["", ...lettersOf(state.rules), "Total"].map(colours.bold),
      ...rows.map((boxes, seat) => [
        at(names, seat),
        ...boxes.map(drawBox),
        colours.bold(state.totals[seat]),
      ]),
    ]);
    const anyWiped = rows.flat().some(({ wiped }) => wiped);
    return anyWiped ? [...sheet, colours.dim("A double skunk wiped the points in brackets.")] : sheet;
  },
};
