import type { TurnState } from "../../engine/turns.ts";
import { colours } from "./colours.ts";

const LANE = 25;

/** A player's lane to the goal: what is banked, then what is at stake. */
export function drawLane(state: TurnState, seat: number, goal: number): string {
  const total = state.totals[seat] ?? 0;
  const cells = (points: number): number => Math.min(LANE, Math.floor((points / goal) * LANE));
  const banked = cells(total);
  const reach = cells(total + (seat === state.turn ? state.turnScore : 0));
  return (
    colours.green("█".repeat(banked)) +
    colours.yellow("▒".repeat(reach - banked)) +
    colours.dim("·".repeat(LANE - reach))
  );
}
