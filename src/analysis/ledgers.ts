// The split of a result into what was to be expected, what the dice did, and what choices gave up.

import type { Game, GameState, Seat } from "../engine/game.ts";
import { allSeats, at, seatsInPlay } from "../engine/seats.ts";
import type { Duel, PointsSolution } from "./solver.ts";
import type { Step } from "./timeline.ts";

/** total = expected + luck − cost. */
export interface PointsLedger {
  expected: number;
  luck: number;
  cost: number;
}

export function openPointsLedger(solo: PointsSolution, state: GameState, seat: Seat): PointsLedger {
  return { expected: solo.worth(state, seat), luck: 0, cost: 0 };
}

/** Enters one move. It can change the worth only of those who were standing, or who come or go. */
export function postPoints(
  ledgers: PointsLedger[],
  solo: PointsSolution,
  game: Game,
  { before, move, after }: Step,
): void {
  if ("join" in move) ledgers.push(openPointsLedger(solo, after, ledgers.length));
  const stoodBefore = new Set(seatsInPlay(game.next(before)));
  const standsAfter = new Set(seatsInPlay(game.next(after)));
  for (const seat of "leave" in move ? [move.leave] : stoodBefore) {
    const ledger = at(ledgers, seat);
    const was = solo.worth(before, seat, stoodBefore.has(seat));
    const now = solo.worth(after, seat, standsAfter.has(seat));
    const chosen =
      "roll" in move ? solo.stand(before.round, at(before.totals, seat), game.pointsAtStake(before)) : now;
    ledger.cost += was - chosen;
    ledger.luck += now - chosen;
  }
}

/** Seat 0's chance: last = first + luck − costs[0] + costs[1]. */
export interface ChanceLedger {
  /** Before the first move, and after each. */
  readonly chances: number[];
  luck: number;
  readonly costs: [number, number];
}

/** A choice costs what it gives up against perfect play. The rest of any change is luck, the luck of a sealed guess included. */
export function postChances(ledger: ChanceLedger, duel: Duel, { before, after, choices }: Step): void {
  const costs = allSeats(2).map((seat) => {
    const choice = choices.find((made) => made.seat === seat);
    return choice ? Math.max(0, duel.value(before, seat) - duel.options(before, seat)[choice.action]) : 0;
  });
  const now = duel.value(after, 0);
  ledger.luck += now - (ledger.chances.at(-1) ?? now) + at(costs, 0) - at(costs, 1);
  ledger.costs[0] += at(costs, 0);
  ledger.costs[1] += at(costs, 1);
  ledger.chances.push(now);
}
