import { diceInCup, runOf } from "../../games/skip-bo/cup.ts";
import { goalOf, type SkipBoState } from "../../games/skip-bo/game.ts";
import { SQUARES } from "../../games/skip-bo/rules.ts";
import { riskOf } from "../../table/commentary/skip-bo-risk.ts";
import type { TerminalBoard } from "./board.ts";
import { colours } from "./colours.ts";
import { drawDice } from "./dice.ts";
import { drawLane } from "./race.ts";
import { alignColumns } from "./text.ts";

function drawSquare(number: number, next: number): string {
  if (number < next) return colours.green(`[${number}]`);
  return number === next ? colours.bold(colours.yellow(`>${number}<`)) : colours.dim(` ${number} `);
}

export const skipBoBoard: TerminalBoard<SkipBoState> = {
  drawRoll(roll, before): string[] {
    const run = runOf(before, roll);
    return drawDice(
      diceInCup(before).map((die, index) => ({
        face: [(roll.includes(die) ? String(die) : "").padStart(2)],
        paint: index < run ? colours.green : index === 0 ? colours.red : colours.dim,
      })),
    );
  },
  drawPosition: (state) => [
    `  ${Array.from({ length: SQUARES }, (_, index) => drawSquare(index + 1, state.square)).join("")}`,
    `  In the cup: ${diceInCup(state).join(" ")}.`,
    `  You need die ${state.square}: ${riskOf(state)}.`,
  ],
  drawSheet: (state, names) =>
    alignColumns([
      ["", `Race to ${goalOf(state)}`, "Total"].map((heading) => colours.bold(heading)),
      ...names.map((name, seat) => [
        name,
        drawLane(state, seat, goalOf(state)),
        colours.bold(state.totals[seat]),
      ]),
    ]),
};
