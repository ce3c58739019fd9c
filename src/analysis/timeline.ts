import type { Action, Game, GameState, Seat } from "../engine/game.ts";
import type { Match } from "../engine/match.ts";
import { choicesIn, type Move } from "../engine/move.ts";
import type { GameRecord } from "../engine/record.ts";
import { replayGame } from "../engine/replay.ts";
import type { RuleValues } from "../engine/rules.ts";
import { at } from "../engine/seats.ts";

export interface Choice {
  readonly seat: Seat;
  readonly action: Action;
  readonly byDefault: boolean;
}

/** One move, and the choices that it reveals. Forced rolls reveal none. */
export interface Step<State = GameState> {
  readonly index: number;
  readonly before: State;
  readonly move: Move;
  readonly after: State;
  readonly choices: readonly Choice[];
}

/** A roll's `byDefault` also speaks for those who stood by default at the sealed sit just before it. */
function defaultsAt(moves: readonly Move[], index: number): Set<Seat> {
  const marked = (move: Move | undefined): readonly Seat[] =>
    move && "byDefault" in move ? (move.byDefault ?? []) : [];
  const following = moves[index + 1];
  const sealedIn = "sit" in at(moves, index) && following && "roll" in following ? marked(following) : [];
  return new Set([...marked(moves[index]), ...sealedIn]);
}

function choicesAt(game: Game, before: GameState, moves: readonly Move[], index: number): Choice[] {
  const defaults = defaultsAt(moves, index);
  return choicesIn(game.next(before), at(moves, index)).map(([seat, action]) => ({
    seat,
    action,
    byDefault: defaults.has(seat),
  }));
}

/** Replays a record, telling `visit` of each step. Gives the match as it ends. */
export function walk<State extends GameState>(
  game: Game<RuleValues, State>,
  record: GameRecord,
  visit: (step: Step<State>) => void,
): Match<RuleValues, State> {
  let before = replayGame(game, { ...record, moves: [] }).opening;
  let index = 0;
  return replayGame(game, record, ({ move, state: after }) => {
    visit({ index, before, move, after, choices: choicesAt(game, before, record.moves, index) });
    before = after;
    index++;
  });
}
