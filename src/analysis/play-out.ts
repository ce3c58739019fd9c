import { outcomesOf, pickWeighted, type Random } from "../engine/dice.ts";
import type { Decision, Game, GameState, Seat } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { at } from "../engine/seats.ts";
import type { Streams } from "../engine/seeded-random.ts";
import { askStrategy, type Strategy } from "../strategies/strategy.ts";

const MOST_THROWS = 200_000;

/** Who sits now: all who choose to under seal, and in the open just the first, so that the rest can answer. */
function sittersAt(
  game: Game,
  state: GameState,
  { seats, sealed }: Decision,
  strategies: readonly Strategy[],
  random: Random,
): Seat[] | undefined {
  let sitters: Seat[] | undefined;
  for (const seat of seats) {
    if (askStrategy(at(strategies, seat), game, state, seat, random) === "stand") continue;
    if (!sealed) return [seat];
    sitters ??= [];
    sitters.push(seat);
  }
  return sitters;
}

/**
 * Plays one game between strategies by the real rules, without a match's checks or record.
 * Each round has a stream of dice to itself, so it brings the same rolls however long the rounds before it ran.
 */
export function playOut(
  game: Game,
  opening: GameState,
  strategies: readonly Strategy[],
  streams: Streams,
  random: Random,
): GameState {
  let state = opening;
  let round = state.round;
  let dice = streams.nextRandom();
  for (let throws = 0; throws < MOST_THROWS; ) {
    const next = game.next(state);
    if (next.kind === "over") return state;
    const sitters = next.kind === "decision" ? sittersAt(game, state, next, strategies, random) : undefined;
    if (sitters) {
      state = game.applySit(state, sitters).state;
      continue;
    }
    if (state.round !== round) {
      round = state.round;
      dice = streams.nextRandom();
    }
    const outcome = pickWeighted(next.kind === "lot" ? outcomesOf(game, state) : game.rolls(state), dice);
    state =
      ("roll" in outcome ? game.applyRoll(state, outcome.roll) : game.applyLot?.(state, outcome.first))
        ?.state ?? state;
    throws++;
  }
  throw new Refusal(
    "bad-strategy",
    `These strategies had not finished a game after ${MOST_THROWS.toLocaleString("en")} rolls: they almost never bank.`,
  );
}
