import { type Strategy, sitIf } from "../../engine/strategy.ts";
import { playsIn, type SkunkState } from "./game.ts";
import { breakEvenScore } from "./roll-odds.ts";

export const EVEN_GAME_TARGET = 15;

/** The formula is stated in docs/computers.md. */
export const classicSkunk: Strategy<SkunkState> = ({ state, seat, points, total, round }) => {
  const usualTarget = Math.min(EVEN_GAME_TARGET, breakEvenScore(state.rules, total));
  if (state.totals.length === 1) return sitIf(points >= usualTarget);

  const column = state.sheet[round - 1];
  let bestBanked = 0;
  let bestInSight = 0;
  let allSat = true;
  state.totals.forEach((rivalTotal, rival) => {
    if (rival === seat || state.playsFrom[rival] === null) return;
    const stillPlaying = column?.[rival] === null && playsIn(state, round, rival);
    allSat &&= !stillPlaying;
    bestBanked = Math.max(bestBanked, rivalTotal);
    bestInSight = Math.max(bestInSight, rivalTotal + (stillPlaying ? points : 0));
  });

  const roundsLeft = state.sheet.length - round + 1;
  const ahead = total + points > bestBanked;
  if (roundsLeft === 1 && (allSat || !ahead)) return sitIf(ahead);
  const lead = total + points - bestInSight;
  return sitIf(points >= usualTarget - lead / (roundsLeft + 1));
};

/** Sits once one more roll would lose points on average. */
export const breakEvenSkunk: Strategy<SkunkState> = ({ state, points, total }) =>
  sitIf(points >= breakEvenScore(state.rules, total));
