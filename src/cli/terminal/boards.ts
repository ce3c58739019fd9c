import { existsSync } from "node:fs";
import type { Game } from "../../engine/game.ts";
import type { TerminalBoard } from "../../ui/terminal/board.ts";
import { drawDice } from "../../ui/terminal/dice.ts";
import { alignColumns } from "../../ui/terminal/text.ts";

const PLAIN_BOARD: TerminalBoard = {
  drawRoll: (roll) => drawDice(roll.map((value) => ({ face: [String(value)], paint: String }))),
  drawSheet: ({ totals }, names) => alignColumns(names.map((name, seat) => [name, String(totals[seat])])),
};

/** The board in the game's folder, or a plain one if there is none. */
export async function loadBoard({ id }: Game): Promise<TerminalBoard> {
  const file = new URL(`../../games/${id}/terminal.js`, import.meta.url);
  return existsSync(file) ? (await import(file.href)).board : PLAIN_BOARD;
}
