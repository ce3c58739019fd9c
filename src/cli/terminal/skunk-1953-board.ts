import type { Skunk1953State } from "../../games/skunk-1953/game.ts";
import type { TerminalBoard } from "./board.ts";
import { colours } from "./colours.ts";
import { drawPair } from "./dice.ts";
import { drawLane } from "./race.ts";
import { alignColumns } from "./text.ts";

export const skunk1953Board: TerminalBoard<Skunk1953State> = {
  drawRoll: (roll) => drawPair(roll, "SKUNK"),
  drawSheet: (state, names) =>
    alignColumns([
      ["", `Race to ${state.rules.goal}`, "Total", "Chips"].map((heading) => colours.bold(heading)),
      ...names.map((name, seat) => [
        name,
        drawLane(state, seat, state.rules.goal),
        colours.bold(state.totals[seat]),
        String(state.chips[seat]),
      ]),
      ["Kitty", "", "", String(state.kitty)],
    ]),
};
