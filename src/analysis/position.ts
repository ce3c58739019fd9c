import type { Game, GameState, Seat } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { type RuleValues, resolveRules } from "../engine/rules.ts";
import { type GameId, parseGameId, type StateOf } from "../games/catalogue.ts";
import type { SkipBoState } from "../games/skip-bo/game.ts";
import { FULL_CUP, GOAL, SQUARES } from "../games/skip-bo/rules.ts";
import type { SkunkState } from "../games/skunk/game.ts";
import type { Skunk1953State } from "../games/skunk-1953/game.ts";
import type { TurnState } from "../games/turns.ts";

/** A moment in a two-player game, as the player to move would describe it. */
export interface Position {
  /** Banked, without the points at stake. */
  readonly total?: number | undefined;
  /** With `opponentSat`, this includes what they have just banked. */
  readonly opponent?: number | undefined;
  /** At stake. 0 means that the opening roll is next. */
  readonly points?: number | undefined;
  /** Skunk only. Rounds count from 1, and the seat matters for individual dice. */
  readonly round?: number | undefined;
  readonly opponentSat?: boolean | undefined;
  readonly seat?: number | undefined;
  /** Skip-Bo Dice only: the next square, and the dice in the cup. */
  readonly square?: number | undefined;
  readonly cup?: number | undefined;
}

export const MAX_SCORE = 10_000;

function refuse(message: string): never {
  throw new Refusal("bad-position", message);
}

export function inRange(name: string, value: number, min: number, max: number): number {
  return Number.isInteger(value) && value >= min && value <= max
    ? value
    : refuse(`The ${name} must be a whole number from ${min} to ${max}, not ${value}.`);
}

/** The opening state with the position's totals in it. */
type Start<State> = State & { readonly points: number; readonly seat: Seat };

function skunkAt(
  { points, seat, ...state }: Start<SkunkState>,
  { round = 1, opponentSat = false }: Position,
): SkunkState {
  const shared = state.rules.dice === "shared";
  inRange("round", round, 1, state.sheet.length);
  if (opponentSat && shared && points === 0)
    refuse("The opponent cannot have sat before the round's first roll: give the points at stake.");
  if (opponentSat && !shared && seat === 0)
    refuse("With individual dice seat 0 goes first, so its opponent cannot have sat. Use seat 1.");
  const opponentDone = shared ? opponentSat : seat === 1;
  const sheet = state.sheet.with(
    round - 1,
    [0, 1].map((one) => (one !== seat && opponentDone ? 0 : null)),
  );
  return { ...state, round, sheet, roundScore: points, standing: shared && !opponentSat ? [0, 1] : [seat] };
}

function turnAt<State extends TurnState>(
  { points, seat, ...state }: Start<TurnState>,
  lastTurn: boolean,
): State {
  return {
    ...state,
    first: seat,
    turn: seat,
    turnScore: points,
    finisher: lastTurn ? 1 - seat : null,
  } as State;
}

function skunk1953At(start: Start<Skunk1953State>, { total = 0, opponent = 0 }: Position): Skunk1953State {
  const { goal, boxRules } = start.rules;
  if (total >= goal) refuse(`Nobody has another turn once they have banked the goal of ${goal}.`);
  if (opponent >= goal && !boxRules)
    refuse(`The opponent has reached the goal of ${goal}, so the game is over.`);
  return turnAt(start, opponent >= goal);
}

function skipBoAt(start: Start<SkipBoState>, position: Position): SkipBoState {
  const { points, rules } = start;
  const { total = 0, opponent = 0, square = (points % SQUARES) + 1, cup = FULL_CUP } = position;
  inRange("square", square, 1, SQUARES);
  inRange("cup", cup, 1, FULL_CUP);
  if (points === 0 && cup !== FULL_CUP) refuse(`A turn opens with ${FULL_CUP} dice in the cup.`);
  if (rules.scoring === "last-die") inRange("points", points, 0, SQUARES);
  if (points > 0 && square !== (points % SQUARES) + 1)
    refuse(`With ${points} points at stake, the next square is ${(points % SQUARES) + 1}, not ${square}.`);
  if (total >= GOAL && opponent < GOAL)
    refuse(`After banking ${GOAL}, a player has another turn only in a play-off, which takes a tie.`);
  const playOff = total >= GOAL;
  return { ...turnAt<SkipBoState>(start, opponent >= GOAL && !playOff), square, cup, playOff };
}

const SETTERS: {
  readonly [Id in GameId]: {
    fields: readonly (keyof Position)[];
    set(start: Start<StateOf<Id>>, position: Position): GameState;
  };
} = {
  skunk: { fields: ["round", "opponentSat"], set: skunkAt },
  "skunk-1953": { fields: [], set: skunk1953At },
  "skip-bo": { fields: ["square", "cup"], set: skipBoAt },
};

const COMMON_FIELDS: readonly string[] = ["total", "opponent", "points", "seat"];

/** The state that a position describes, and the seat whose move it is. */
export function stateOf(game: Game, rules: RuleValues, position: Position): { state: GameState; seat: Seat } {
  const { fields, set } = SETTERS[parseGameId(game.id)];
  const allowed: readonly string[] = [...COMMON_FIELDS, ...fields];
  const [stranger] =
    Object.entries(position).find(([name, value]) => value !== undefined && !allowed.includes(name)) ?? [];
  if (stranger) refuse(`"${stranger}" is no part of a position in ${game.title}.`);

  const seat = inRange("seat", position.seat ?? 0, 0, 1);
  const [total = 0, opponent = 0, points = 0] = (["total", "opponent", "points"] as const).map((name) =>
    inRange(name, position[name] ?? 0, 0, MAX_SCORE),
  );
  const opening = game.start({ rules: resolveRules(game.rules, rules), seats: 2 });
  const start = {
    ...opening,
    totals: seat === 0 ? [total, opponent] : [opponent, total],
    rolls: points > 0 ? 1 : 0,
    points,
    seat,
  };
  return {
    state: (set as (start: Start<GameState>, position: Position) => GameState)(start, position),
    seat,
  };
}
