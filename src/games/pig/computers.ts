import { bestRivalTotal, type Strategy, sitIf } from "../../engine/strategy.ts";
import type { PigState } from "./game.ts";

export const EVEN_GAME_TARGET = 21;
export const POINTS_BEHIND_PER_EXTRA_POINT = 8;
/** Once anyone is this near the goal, it rolls for the win. */
export const STRIKING_DISTANCE = 29;

/** The formula is stated in docs/computers.md. */
export const classicPig: Strategy<PigState> = (situation) => {
  const { state, points, total } = situation;
  const rival = bestRivalTotal(situation);
  if (state.rules.goal - Math.max(total, rival) <= STRIKING_DISTANCE) return "stand";
  return sitIf(points >= EVEN_GAME_TARGET + Math.round((rival - total) / POINTS_BEHIND_PER_EXTRA_POINT));
};
