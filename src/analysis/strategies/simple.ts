import type { Game } from "../../engine/game.ts";
import { type Strategy, sitIf } from "../../engine/strategy.ts";
import { outlookOf } from "../next-roll.ts";

/** Sits after `count` safe rolls. */
export function sitAfterRolls(count: number): Strategy {
  return ({ rolls }) => sitIf(rolls >= count);
}

export const coinFlip: Strategy = ({ random }) => sitIf(random(2) === 0);

/** Break-even play in any game, by trying every roll. */
export function rollWhileItPays(game: Game): Strategy {
  return ({ state, points }) => sitIf(outlookOf(game, state).meanPoints <= points);
}
