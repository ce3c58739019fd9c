import { type SkipBoState, skipBo } from "../../games/skip-bo/game.ts";
import { outlookOf } from "../../solver/next-roll.ts";

/** What the next roll risks, for someone new to the game. */
export function riskOf(state: SkipBoState): string {
  const { bustWays, ways } = outlookOf(skipBo, state);
  const cost = state.turnScore > 0 ? `and you lose ${state.turnScore}` : "and the turn ends";
  return `${bustWays} in ${ways} chance it’s blank ${cost}`;
}
