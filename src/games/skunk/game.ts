import type { Game, GameState, Next, Roll, Seat, Setup, Transition } from "../../engine/game.ts";
import { allSeats, at, leadersOf, updateSeats } from "../../engine/seats.ts";
import { TWO_DICE, twoDiceFault } from "../two-dice.ts";
import { effectOf, lettersOf, pointsOf, SKUNK_RULES, type SkunkRules } from "./rules.ts";

/** One box of the score sheet: the points banked, ✗, ✗✗, or nothing yet. */
export type Mark = number | "skunk" | "double-skunk" | null;

export interface SkunkState extends GameState {
  readonly rules: SkunkRules;
  /** A column for each round, with a mark for each seat. */
  readonly sheet: readonly (readonly Mark[])[];
  /** In seat order. With individual dice, only the seat on turn. Empty once the game is over. */
  readonly standing: readonly Seat[];
  readonly roundScore: number;
  /** Sealed choices have been shown, so those still standing must take the next roll. */
  readonly bound: boolean;
}

export type SkunkEvent =
  | { readonly type: "safe"; readonly points: number; readonly roundScore: number }
  | { readonly type: "skunk" | "double-skunk"; readonly seats: readonly Seat[]; readonly lost: number }
  | { readonly type: "sit"; readonly seats: readonly Seat[]; readonly points: number }
  | { readonly type: "round"; readonly round: number }
  | { readonly type: "turn"; readonly seat: Seat };

type SkunkTransition = Transition<SkunkState, SkunkEvent>;

export function isSealed(rules: SkunkRules): boolean {
  return rules.decisions === "sealed" && rules.dice === "shared";
}

function firstToStand(rules: SkunkRules, seats: number): Seat[] {
  return rules.dice === "shared" ? allSeats(seats) : [0];
}

function start({ rules, seats }: Setup<SkunkRules>): SkunkState {
  const emptyColumn = new Array<Mark>(seats).fill(null);
  return {
    rules,
    totals: new Array<number>(seats).fill(0),
    sheet: lettersOf(rules).map(() => emptyColumn),
    round: 1,
    standing: firstToStand(rules, seats),
    roundScore: 0,
    rolls: 0,
    bound: false,
  };
}

function next({ rules, standing: seats, rolls, bound }: SkunkState): Next {
  if (seats.length === 0) return { kind: "over" };
  if (rolls === 0 || bound) return { kind: "roll", seats };
  return { kind: "decision", seats, sealed: isSealed(rules) };
}

function withMarks({ sheet, round }: SkunkState, seats: readonly Seat[], mark: Mark): SkunkState["sheet"] {
  const column = updateSeats(at(sheet, round - 1), seats, () => mark);
  return sheet.with(round - 1, column);
}

/** Nobody is left standing: on to the next seat's turn, the next round, or the end. */
function moveOn(state: SkunkState, event: SkunkEvent): SkunkTransition {
  const cleared = { ...state, roundScore: 0, rolls: 0, bound: false };
  const seat = at(state.standing, 0) + 1;
  if (state.rules.dice === "individual" && seat < state.totals.length) {
    return { state: { ...cleared, standing: [seat] }, events: [event, { type: "turn", seat }] };
  }
  if (state.round === state.sheet.length) return { state: { ...cleared, standing: [] }, events: [event] };
  const round = state.round + 1;
  return {
    state: { ...cleared, round, standing: firstToStand(state.rules, state.totals.length) },
    events: [event, { type: "round", round }],
  };
}

function applyRoll(state: SkunkState, roll: Roll): SkunkTransition {
  const effect = effectOf(state.rules, roll);
  if (effect === "safe") {
    const points = pointsOf(state.rules, roll);
    const roundScore = state.roundScore + points;
    return {
      state: { ...state, roundScore, rolls: state.rolls + 1, bound: false },
      events: [{ type: "safe", points, roundScore }],
    };
  }
  const seats = state.standing;
  const totals = effect === "double-skunk" ? updateSeats(state.totals, seats, () => 0) : state.totals;
  const sheet = withMarks(state, seats, effect);
  return moveOn({ ...state, totals, sheet }, { type: effect, seats, lost: state.roundScore });
}

function applySit(state: SkunkState, seats: readonly Seat[]): SkunkTransition {
  const points = state.roundScore;
  const totals = updateSeats(state.totals, seats, (total) => total + points);
  const sheet = withMarks(state, seats, points);
  const event: SkunkEvent = { type: "sit", seats, points };
  if (seats.length === state.standing.length) return moveOn({ ...state, totals, sheet }, event);
  const column = at(sheet, state.round - 1);
  const standing = state.standing.filter((seat) => column[seat] === null);
  return { state: { ...state, totals, sheet, standing, bound: isSealed(state.rules) }, events: [event] };
}

export const skunk: Game<SkunkRules, SkunkState, SkunkEvent> = {
  id: "skunk",
  title: "Skunk",
  seats: { min: 1, max: 1000 },
  rules: SKUNK_RULES,
  start,
  next,
  rolls: () => TWO_DICE,
  rollFault: (_state, roll) => twoDiceFault(roll),
  applyRoll,
  applySit,
  pointsAtStake: (state) => state.roundScore,
  winners: (state) => leadersOf(state.totals),
};
