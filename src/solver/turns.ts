import type { Seat } from "../engine/game.ts";
import type { TurnState } from "../games/turns.ts";
import type { Duel, Options } from "./duel.ts";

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
