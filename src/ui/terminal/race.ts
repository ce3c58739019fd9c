import type { TurnState } from "../../engine/turns.ts";
import { colours } from "./colours.ts";
import { alignColumns } from "./text.ts";

const LANE = 25;

/** A player's lane to the goal: what is banked, then what is at stake. */
function drawLane(total: number, atStake: number, goal: number): string {
  const cells = (points: number): number => Math.min(LANE, Math.floor((points / goal) * LANE));
  const [banked, reach] = [cells(total), cells(total + atStake)];
  return (
    colours.green("█".repeat(banked)) +
    colours.yellow("▒".repeat(reach - banked)) +
    colours.dim("·".repeat(LANE - reach))
  );
}

/** The score sheet of a race to a goal, with the chips and the kitty if the game has them. */
export function drawRace(
  { totals, turn, turnScore, chips, kitty }: TurnState & { chips?: readonly number[]; kitty?: number },
  names: readonly string[],
  goal: number,
): string[] {
  return alignColumns([
    ["", `Race to ${goal}`, "Total", ...(chips ? ["Chips"] : [])].map(colours.bold),
    ...totals.map((total, seat) => [
      names[seat] ?? "",
      drawLane(total, seat === turn ? turnScore : 0, goal),
      colours.bold(total),
      String(chips?.[seat] ?? ""),
    ]),
    ...(kitty === undefined ? [] : [["Kitty", "", "", String(kitty)]]),
  ]);
}
