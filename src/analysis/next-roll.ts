import type { Game, GameState } from "../engine/game.ts";
import type { RuleValues } from "../engine/rules.ts";
import { at, seatsInPlay } from "../engine/seats.ts";

export interface Outlook {
  /** The chance that the roll loses the points at stake is `bustWays` in `ways`, in lowest terms. */
  readonly bustWays: number;
  readonly ways: number;
  /** The points at stake after the roll, less any banked points that it wipes from the first seat in play, on average. */
  readonly meanPoints: number;
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** Looks one roll ahead in any game, by trying every roll. */
export function outlookOf<State extends GameState>(
  game: Pick<Game<RuleValues, State>, "next" | "rolls" | "applyRoll" | "pointsAtStake">,
  state: State,
): Outlook {
  const [seat = 0] = seatsInPlay(game.next(state));
  let ways = 0;
  let bustWays = 0;
  let points = 0;
  for (const { roll, weight } of game.rolls(state)) {
    const after = game.applyRoll(state, roll).state;
    ways += weight;
    const banked = at(after.totals, seat) - at(state.totals, seat);
    if (after.rolls === 0 && banked <= 0) bustWays += weight;
    points += weight * (game.pointsAtStake(after) + banked);
  }
  const divisor = greatestCommonDivisor(ways, bustWays);
  return { bustWays: bustWays / divisor, ways: ways / divisor, meanPoints: points / ways };
}
