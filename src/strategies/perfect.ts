import type { Game, GameState, Seat } from "../engine/game.ts";
import type { RuleValues } from "../engine/rules.ts";
import { allSeats, at } from "../engine/seats.ts";
import { isSkunk } from "../games/catalogue.ts";
import { playsIn, type SkunkState } from "../games/skunk/game.ts";
import type { TurnState } from "../games/turns.ts";
import type { Duel } from "../solver/duel.ts";
import type { Solo } from "../solver/skunk/solo.ts";
import { type Problem, solveDuel, solveSolo } from "../solver/solutions.ts";
import { type Strategy, sitIf } from "./strategy.ts";

const MIXING_STEPS = 2 ** 30;

/** The two-player game that `perfect` needs solved, if any. A crowd cannot all copy each other, so it borrows the sealed one. */
export function problemFor(game: Game, rules: RuleValues, seats: number): Problem | undefined {
  if (seats === 1) return undefined;
  return { game, rules: seats > 2 && "decisions" in game.rules ? { ...rules, decisions: "sealed" } : rules };
}

function strongestRival(state: GameState, seat: Seat, strengthOf: (rival: Seat) => number): Seat {
  const rivals = allSeats(state.totals.length).filter((rival) => rival !== seat);
  return rivals.reduce((best, rival) => (strengthOf(rival) > strengthOf(best) ? rival : best));
}

/** The table as if only `seat` and its strongest rival were at it, and which of the two seats is its own. */
function skunkHeadToHead(state: SkunkState, seat: Seat): [SkunkState, Seat] {
  const { round, roundScore, totals } = state;
  const unfinished = (other: Seat): boolean =>
    playsIn(state, round, other) && state.sheet[round - 1]?.[other] === null;
  const rival = strongestRival(state, seat, (other) =>
    state.playsFrom[other] === null ? -1 : at(totals, other) + (unfinished(other) ? roundScore : 0),
  );
  const shared = state.rules.dice === "shared";
  const pair = shared || unfinished(rival) ? [seat, rival] : [rival, seat];
  const own = pair.indexOf(seat);
  const standing = shared && unfinished(rival) ? [0, 1] : [own];
  return [{ ...state, totals: pair.map((one) => at(totals, one)), playsFrom: [1, 1], standing }, own];
}

function turnHeadToHead(state: TurnState, seat: Seat): [TurnState, Seat] {
  const rival = strongestRival(state, seat, (other) => at(state.totals, other));
  const totals = [at(state.totals, seat), at(state.totals, rival)];
  return [{ ...state, totals, turn: 0, first: 0, finisher: state.finisher === null ? null : 1 }, 0];
}

/** Perfect for one or two players. With more, it plays perfectly against its strongest rival alone. */
export function perfect(game: Game): Strategy {
  // A game keeps the same rules object throughout, so these spare a simulation millions of look-ups.
  let solved: { rules: RuleValues; seats: number; duel: Duel } | undefined;
  let alone: { rules: RuleValues; solo: Solo } | undefined;
  return ({ state, seat, round, total, points, random }) => {
    const { rules } = state;
    const seats = state.totals.length;
    const problem = problemFor(game, rules, seats);
    if (!problem) {
      if (alone?.rules !== rules) alone = { rules, solo: solveSolo(rules) };
      return sitIf(alone.solo.sit(round, total, points) >= alone.solo.stand(round, total, points));
    }
    if (solved?.rules !== rules || solved.seats !== seats)
      solved = { rules, seats, duel: solveDuel(problem) };
    const [pair, own] = isSkunk(game, state)
      ? skunkHeadToHead(state, seat)
      : turnHeadToHead(state as TurnState, seat);
    const { sitChance } = solved.duel.options(pair, own);
    return sitIf(sitChance >= 1 || (sitChance > 0 && random(MIXING_STEPS) < sitChance * MIXING_STEPS));
  };
}
