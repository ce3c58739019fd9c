import { bestRivalTotal, type Strategy, sitIf } from "../../engine/strategy.ts";
import { breakEvenScore } from "../skunk/roll-odds.ts";
import type { Skunk1953State } from "./game.ts";
import { SAME_DICE } from "./rules.ts";

const POINTS_BEHIND_PER_EXTRA_POINT = 8;
/** A rival this near the goal will probably finish within two turns. */
const STRIKING_DISTANCE = 15;

/** The formula is stated in docs/computers.md. */
export const classicSkunk1953: Strategy<Skunk1953State> = (situation) => {
  const { state, points, total } = situation;
  const rival = bestRivalTotal(situation);
  if (state.finisher !== null) return sitIf(total + points > rival);
  if (total + points >= state.rules.goal) return "sit";
  if (state.rules.goal - rival <= STRIKING_DISTANCE) return "stand";
  return sitIf(points >= breakEvenScore(SAME_DICE, total) + (rival - total) / POINTS_BEHIND_PER_EXTRA_POINT);
};
