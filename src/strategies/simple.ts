import type { Game } from "../engine/game.ts";
import { outlookOf } from "../solver/next-roll.ts";
import { type Strategy, sitIf } from "./strategy.ts";

/** Sits on `target` or more. */
export function sitAt(target: number): Strategy {
  return ({ points }) => sitIf(points >= target);
}

/** Sits after `count` safe rolls. */
export function sitAfterRolls(count: number): Strategy {
  return ({ rolls }) => sitIf(rolls >= count);
}

export const coinFlip: Strategy = ({ random }) => sitIf(random(2) === 0);

/** Sits on each round's own target. The last one serves for any further rounds. */
export function sitAtTargets(targets: readonly number[]): Strategy {
  return ({ points, round }) => sitIf(points >= (targets[round - 1] ?? targets.at(-1) ?? 0));
}

/** Break-even play in any game, by trying every roll. */
export function rollWhileItPays(game: Game): Strategy {
  return ({ state, points }) => sitIf(outlookOf(game, state).meanPoints <= points);
}
