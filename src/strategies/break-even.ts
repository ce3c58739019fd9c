import type { SkunkState } from "../games/skunk/game.ts";
import { breakEvenScore } from "../solver/skunk/roll-odds.ts";
import { type Strategy, sitIf } from "./strategy.ts";

/** Sits once one more roll would lose points on average. */
export const breakEven: Strategy<SkunkState> = ({ state, points, total }) =>
  sitIf(points >= breakEvenScore(state.rules, total));
