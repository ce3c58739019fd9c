// What the finishing line asks of a player's last turn. It needs no solver, so it holds for any number of players.
import type { Game, GameState, Seat } from "../engine/game.ts";
import { allSeats, at, seatsInPlay } from "../engine/seats.ts";
import { isSkunk } from "../games/catalogue.ts";
import { SQUARES } from "../games/skip-bo/rules.ts";
import { playsIn } from "../games/skunk/game.ts";

export type Finish =
  /** Neither choice can change who wins. */
  | "won"
  | "lost"
  /** Sitting wins, or ties, for certain. */
  | "sit-wins"
  | "sit-ties"
  /** Sitting cannot pass a rival who has finished. */
  | "behind"
  | "level"
  /** Sitting lets a rival who is still in play stay ahead. */
  | "chasing"
  /** Sitting in the open lets a rival on the same dice roll on and pass. Standing with them does not. */
  | "guarding";

interface Rival {
  /** With the points that they could bank now. */
  readonly total: number;
  readonly finished: boolean;
}

/** Those whom this seat has to beat, if this is its last turn. */
function rivalsOf(game: Game, state: GameState, seat: Seat): Rival[] {
  const others = allSeats(state.totals.length).filter((other) => other !== seat);
  if (!isSkunk(game, state)) {
    // Only a player who has finished can hold the lead in the last turns.
    const lastTurn = "finisher" in state && state.finisher !== null;
    return lastTurn ? others.map((other) => ({ total: at(state.totals, other), finished: true })) : [];
  }
  if (state.round < state.sheet.length) return [];
  const shared = state.rules.dice === "shared" ? state.roundScore : 0;
  return others
    .filter((other) => playsIn(state, state.round, other))
    .map((other) => {
      const finished = state.sheet.at(-1)?.[other] !== null;
      return { total: at(state.totals, other) + (finished ? 0 : shared), finished };
    });
}

/** The winners, if this seat's sitting would end the game. */
function winnersOnSitting(game: Game, state: GameState, seat: Seat): readonly Seat[] {
  if (seatsInPlay(game.next(state)).length > 1) return [];
  const after = game.applySit(state, [seat]).state;
  return game.next(after).kind === "over" ? game.winners(after) : [];
}

/** Undefined while the finishing line settles nothing, and for a player with no rivals. */
export function finishOf(game: Game, state: GameState, seat: Seat): Finish | undefined {
  const rivals = rivalsOf(game, state, seat);
  if (isSkunk(game, state) && rivals.length === 0) return undefined;
  const total = at(state.totals, seat);
  const onSitting = total + game.pointsAtStake(state);
  const highest = (some: readonly Rival[]): number => Math.max(-1, ...some.map((rival) => rival.total));
  const target = highest(rivals.filter(({ finished }) => finished));

  const winners = winnersOnSitting(game, state, seat);
  if (winners.includes(seat)) {
    if (winners.length > 1) return "sit-ties";
    return state.rules.doubleOnes === "round" && total > target ? "won" : "sit-wins";
  }
  const reach = state.rules.scoring === "last-die" ? total + SQUARES : Number.POSITIVE_INFINITY;
  if (reach < target) return "lost";
  // In the boxed game, of equal totals the one reached first wins.
  if (onSitting < target || (onSitting === target && game.id === "skunk-1953")) return "behind";
  if (onSitting < highest(rivals)) return "chasing";
  if (onSitting === target && reach > target) return "level";
  const next = game.next(state);
  return next.kind === "decision" && !next.sealed && next.seats.length > 1 ? "guarding" : undefined;
}
