import type { SkunkState } from "../../games/skunk/game.ts";
import { lettersOf } from "../../games/skunk/rules.ts";
import { type SheetBox, sheetRowOf } from "../../games/skunk/sheet.ts";
import type { TerminalBoard } from "./board.ts";
import { colours } from "./colours.ts";
import { drawPair } from "./dice.ts";
import { alignColumns } from "./text.ts";

function drawBox({ mark, text, wiped }: SheetBox): string {
  if (mark === null) return colours.dim("·");
  if (wiped) return colours.dim(`(${text})`);
  return typeof mark === "number" ? text : colours.red(text);
}

export const skunkBoard: TerminalBoard<SkunkState> = {
  drawRoll: (roll) => drawPair(roll, "✗"),
  drawSheet(state, names): string[] {
    const rows = names.map((name, seat) => ({
      name,
      boxes: sheetRowOf(state, seat),
      total: state.totals[seat],
    }));
    const anyWiped = rows.some(({ boxes }) => boxes.some(({ wiped }) => wiped));
    return [
      ...alignColumns([
        ["", ...lettersOf(state.rules), "Total"].map((heading) => colours.bold(heading)),
        ...rows.map(({ name, boxes, total }) => [name, ...boxes.map(drawBox), colours.bold(total)]),
      ]),
      ...(anyWiped ? [colours.dim("A double skunk wiped the points in brackets.")] : []),
    ];
  },
};
