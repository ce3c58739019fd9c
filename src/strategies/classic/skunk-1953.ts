import type { Skunk1953State } from "../../games/skunk-1953/game.ts";
import { breakEvenScore } from "../../solver/skunk/roll-odds.ts";
import { SAME_DICE } from "../../solver/skunk-1953/odds.ts";
import { bestRivalTotal, type Strategy, sitIf } from "../strategy.ts";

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
