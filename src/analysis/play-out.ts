import type { Random } from "../engine/dice.ts";
import type { Decision, Game, GameState, Roll, Seat, WeightedRoll } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { at } from "../engine/seats.ts";
import type { Streams } from "../engine/seeded-random.ts";
import { askStrategy, type Strategy } from "../engine/strategy.ts";

const MOST_THROWS = 200_000;

/** Each roll listed as many times as its weight, so that drawing one takes no search. */
const urns = new WeakMap<readonly WeightedRoll[], readonly Roll[]>();

function urnOf(rolls: readonly WeightedRoll[]): readonly Roll[] {
  let urn = urns.get(rolls);
  if (!urn) {
    urn = rolls.flatMap(({ roll, weight }) => new Array<Roll>(weight).fill(roll));
    urns.set(rolls, urn);
  }
  return urn;
}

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
  let rolls = game.rolls(state);
  let urn = urnOf(rolls);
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
    if (next.kind === "lot" && game.applyLot) {
      state = game.applyLot(state, dice(state.totals.length)).state;
      continue;
    }
    const possible = game.rolls(state);
    if (possible !== rolls) {
      rolls = possible;
      urn = urnOf(rolls);
    }
    state = game.applyRoll(state, urn[dice(urn.length)] ?? []).state;
    throws++;
  }
  throw new Refusal(
    "bad-strategy",
    `These strategies had not finished a game after ${MOST_THROWS.toLocaleString("en")} rolls: they almost never bank.`,
  );
}
