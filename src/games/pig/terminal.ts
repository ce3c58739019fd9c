import type { TerminalBoard } from "../../ui/terminal/board.ts";
import { drawPips } from "../../ui/terminal/dice.ts";
import { drawRace } from "../../ui/terminal/race.ts";
import type { PigState } from "./game.ts";

export const board: TerminalBoard<PigState> = {
  drawRoll: (roll) => drawPips(roll, "OINK!"),
  drawSheet: (state, names) => drawRace(state, names, state.rules.goal),
};
