import type { GameState, Seat } from "../engine/game.ts";
import { allSeats, at } from "../engine/seats.ts";
import type { TurnState } from "../engine/turns.ts";
import type { FullPosition } from "./position.ts";
import type { Duel, LastTurn, Options } from "./solver.ts";

/** The winning chances of the player on turn, in a game that is under way. */
export interface MoverChances<State> {
  /** Asked before the opening roll too. */
  stand(state: State): number;
  sit(state: State): number;
}

/** Choices closer than this differ only by floating-point error. */
const ROUNDING = 1e-14;

export function rivalOf(seat: Seat): Seat {
  return 1 - seat;
}

/** A turn-by-turn game has no ties, so what is known of the player on turn answers for both seats. */
export function turnDuel<State extends TurnState>(mover: MoverChances<State>): Duel<State> {
  return {
    value(state, seat): number {
      if (state.winner !== null) return Number(state.winner === seat);
      if (state.first === null) return 1 / 2;
      const stand = mover.stand(state);
      const value = state.rolls === 0 ? stand : Math.max(stand, mover.sit(state));
      return seat === state.turn ? value : 1 - value;
    },
    options(state): Options {
      const stand = mover.stand(state);
      const sit = mover.sit(state);
      // Of equal choices it banks, unless that loses for certain: even a hopeless last turn is played out.
      return { stand, sit, sitChance: sit > 0 && sit >= stand - ROUNDING ? 1 : 0 };
    },
  };
}

export function strongestRival(state: GameState, seat: Seat, strengthOf: (rival: Seat) => number): Seat {
  const rivals = allSeats(state.totals.length).filter((rival) => rival !== seat);
  return rivals.reduce((best, rival) => (strengthOf(rival) > strengthOf(best) ? rival : best));
}

export function turnHeadToHead<State extends TurnState>(state: State, seat: Seat): [State, Seat] {
  const rival = strongestRival(state, seat, (other) => at(state.totals, other));
  const totals = [at(state.totals, seat), at(state.totals, rival)];
  return [{ ...state, totals, turn: 0, first: 0, finisher: state.finisher === null ? null : 1 }, 0];
}

/** The state with the position's seat on turn. */
export function turnAt<State extends TurnState>(
  start: State,
  { points, seat }: FullPosition,
  lastTurn = false,
): State {
  return { ...start, first: seat, turn: seat, turnScore: points, finisher: lastTurn ? rivalOf(seat) : null };
}

/** In the last turns only a player who has finished can hold the lead, so every rival counts as finished. */
export function lastTurnOf({ finisher, totals }: TurnState, seat: Seat): LastTurn | undefined {
  if (finisher === null) return undefined;
  return { rivals: totals.toSpliced(seat, 1).map((total) => ({ total, finished: true })) };
}
