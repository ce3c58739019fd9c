// Slow and obvious: it knows a game only through the game interface. The fast solvers are checked against it.

import { openValue, sealedValue } from "../../src/analysis/zero-sum.ts";
import { outcomesOf } from "../../src/engine/dice.ts";
import type { Game, GameState, Seat } from "../../src/engine/game.ts";
import type { RuleValues } from "../../src/engine/rules.ts";
import { at } from "../../src/engine/seats.ts";

export interface PlainOptions<State> {
  /** Equal for states that play on alike, so that the search leaves out history. */
  keyOf(state: State): string;
  /** Nobody rolls with this many points at stake, which makes the game finite. */
  readonly pointsCap: number;
  /** What the end of the game is worth. By default, seat 0's share of the win. */
  payoff?(state: State): number;
}

interface Position<State> {
  readonly state: State;
  value: number;
  /** Works the value out from those of the positions that follow. */
  backUp(): number;
}

const SETTLED = 1e-12;

/** The value to seat 0 of every position that can follow `start`, for one or two players. */
export function solvePlainly<State extends GameState>(
  game: Game<RuleValues, State>,
  start: State,
  options: PlainOptions<State>,
): { state: State; value: number }[] {
  const winShare = (state: State): number =>
    game.winners(state).includes(0) ? 1 / game.winners(state).length : 0;
  const { keyOf, pointsCap, payoff = winShare } = options;
  const positions = new Map<string, Position<State>>();

  function find(state: State): Position<State> {
    const position = positions.get(keyOf(state)) ?? { state, value: 0, backUp: () => 0 };
    positions.set(keyOf(state), position);
    return position;
  }

  function throwing(state: State): () => number {
    const outcomes = outcomesOf(game, state);
    const total = outcomes.reduce((sum, { weight }) => sum + weight, 0);
    const chances = new Map<Position<State>, number>();
    for (const outcome of outcomes) {
      const after = find(
        ("roll" in outcome ? game.applyRoll(state, outcome.roll) : game.applyLot?.(state, outcome.first))
          ?.state ?? state,
      );
      chances.set(after, (chances.get(after) ?? 0) + outcome.weight / total);
    }
    const branches = [...chances];
    return () => branches.reduce((sum, [{ value }, chance]) => sum + value * chance, 0);
  }

  function backUpFor(state: State): () => number {
    const next = game.next(state);
    if (next.kind === "over") return () => payoff(state);
    if (next.kind !== "decision") return throwing(state);
    const sitting = (...seats: Seat[]): Position<State> => find(game.applySit(state, seats).state);
    const all = sitting(...next.seats);
    if (game.pointsAtStake(state) >= pointsCap) return () => all.value;
    const roll = throwing(state);
    if (next.seats.length === 1)
      return () => (at(next.seats, 0) === 0 ? Math.max : Math.min)(all.value, roll());
    const [own, rival] = [sitting(0), sitting(1)];
    return () =>
      next.sealed
        ? sealedValue(all.value, own.value, rival.value, roll())
        : openValue(own.value, rival.value, roll());
  }

  find(start);
  // A map's iterator goes on to the entries that are added along the way.
  for (const position of positions.values()) position.backUp = backUpFor(position.state);

  const lastFirst = [...positions.values()].reverse();
  for (let change = 1; change > SETTLED; ) {
    change = 0;
    for (const position of lastFirst) {
      const value = position.backUp();
      change = Math.max(change, Math.abs(value - position.value));
      position.value = value;
    }
  }
  return [...positions.values()].map(({ state, value }) => ({ state, value }));
}
