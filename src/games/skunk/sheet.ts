import type { Seat } from "../../engine/game.ts";
import type { Mark, SkunkState } from "./game.ts";

export interface SheetBox {
  readonly mark: Mark;
  /** As it is written on the sheet. */
  readonly text: string;
  /** Banked points that a later double skunk took away. */
  readonly wiped: boolean;
}

function textOf(mark: Mark): string {
  if (mark === "skunk") return "✗";
  return mark === "double-skunk" ? "✗✗" : String(mark ?? "");
}

/** One player's line of the score sheet. */
export function sheetRowOf({ sheet }: SkunkState, seat: Seat): SheetBox[] {
  const marks = sheet.map((column) => column[seat] ?? null);
  const lastWipe = marks.lastIndexOf("double-skunk");
  return marks.map((mark, index) => ({
    mark,
    text: textOf(mark),
    wiped: index < lastWipe && typeof mark === "number",
  }));
}
