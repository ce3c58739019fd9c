import type { TerminalBoard } from "../../ui/terminal/board.ts";
import { colours } from "../../ui/terminal/colours.ts";
import { drawPair } from "../../ui/terminal/dice.ts";
import { drawLane } from "../../ui/terminal/race.ts";
import { alignColumns } from "../../ui/terminal/text.ts";
import type { Skunk1953State } from "./game.ts";

export const board: TerminalBoard<Skunk1953State> = {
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
