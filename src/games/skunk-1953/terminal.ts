import type { TerminalBoard } from "../../ui/terminal/board.ts";
import { drawPips } from "../../ui/terminal/dice.ts";
import { drawRace } from "../../ui/terminal/race.ts";
import type { Skunk1953State } from "./game.ts";

export const board: TerminalBoard<Skunk1953State> = {
  drawRoll: (roll) => drawPips(roll, "SKUNK"),
  drawSheet: (state, names) => drawRace(state, names, state.rules.goal),
};
