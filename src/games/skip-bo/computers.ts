import { outlookOf } from "../../analysis/next-roll.ts";
import { bestRivalTotal, type Strategy, sitIf } from "../../engine/strategy.ts";
import { type SkipBoState, skipBoCore } from "./game.ts";
import { PLAY_OFF_GOAL } from "./rules.ts";

/** The formula is stated in docs/computers.md. */
export const classicSkipBo: Strategy<SkipBoState> = (situation) => {
  const { state, points, total } = situation;
  const lead = total + points - bestRivalTotal(situation);
  if (state.playOff && total + points >= PLAY_OFF_GOAL) return "sit";
  if (state.finisher !== null && lead !== 0) return sitIf(lead > 0);

  const { bustWays, ways, meanPoints } = outlookOf(skipBoCore, state);
  if (state.finisher === null) return sitIf(meanPoints <= points);
  // Level on a last turn. A play-off is about an even chance, so roll only if that is a better one.
  const safeRollGains = meanPoints * ways > points * (ways - bustWays);
  return sitIf(!safeRollGains || 2 * bustWays >= ways);
};
