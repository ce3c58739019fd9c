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
