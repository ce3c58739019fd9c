import type { Dice } from "../engine/dice.ts";
import type { Roll, Seat } from "../engine/game.ts";
import { Match } from "../engine/match.ts";
import type { Move } from "../engine/move.ts";
import type { GameRecord } from "../engine/record.ts";
import type { RuleValues } from "../engine/rules.ts";
import { at, seatsInPlay } from "../engine/seats.ts";
import { replay } from "../games/catalogue.ts";
import { skunk } from "../games/skunk/index.ts";
import type { Pupil } from "./game-summary.ts";

/** Skunk as a teacher runs it from the front. Each change gives a new value. */
export interface ProjectorGame {
  readonly record: GameRecord;
  /** Who has each seat. Empty without a class list. */
  readonly pupilIds: readonly string[];
  /** Only without a class list. One seat then stands for the whole class, and these come from the pupils' own sheets. */
  readonly totals?: readonly number[] | undefined;
  /** Rolls that were undone, the next first. They come again, so that undoing is never a way to a better roll. */
  readonly undone: readonly Roll[];
}

export function startProjectorGame(pupils: readonly Pupil[], rules: RuleValues): ProjectorGame {
  const listed = pupils.length > 0;
  const players = listed ? pupils.map(({ name }) => name) : ["The class"];
  const record = new Match(skunk, { players, rules }).record();
  return { record, pupilIds: pupils.map(({ id }) => id), undone: [], ...(!listed && { totals: [] }) };
}

/** In seat order. */
export function pupilsIn({ record, pupilIds }: ProjectorGame): Pupil[] {
  return pupilIds.map((id, seat) => ({ id, name: at(record.players, seat) }));
}

function withMove(game: ProjectorGame, move: Move): ProjectorGame {
  const match = replay(game.record);
  match.play(move);
  return { ...game, record: match.record() };
}

export function throwDice(game: ProjectorGame, dice: Dice): ProjectorGame {
  const [again, ...undone] = game.undone;
  const match = replay(game.record);
  match.throwDice(again ? () => ({ roll: again }) : dice);
  return { ...game, record: match.record(), undone };
}

/** Real dice, typed in. */
export function enterRoll(game: ProjectorGame, roll: Roll): ProjectorGame {
  return { ...withMove(game, { roll }), undone: [] };
}

/** The move since the last roll in which this seat sat, or −1. */
export function recentSitOf({ record: { moves } }: ProjectorGame, seat: Seat): number {
  const lastRoll = moves.findLastIndex((move) => "roll" in move);
  return moves.findIndex((move, index) => index > lastRoll && "sit" in move && move.sit.includes(seat));
}

/** Sits a pupil down. Until the next roll, doing so again stands them back up. */
export function toggleSeat(game: ProjectorGame, seat: Seat): ProjectorGame {
  const sat = recentSitOf(game, seat);
  if (sat < 0) return withMove(game, { sit: [seat] });
  const moves = game.record.moves.flatMap((move, index): Move[] => {
    if (index !== sat || !("sit" in move)) return [move];
    return move.sit.length > 1 ? [{ sit: move.sit.filter((other) => other !== seat) }] : [];
  });
  return { ...game, record: { ...game.record, moves } };
}

export function sitEveryone(game: ProjectorGame): ProjectorGame {
  return withMove(game, { sit: seatsInPlay(replay(game.record).next) });
}

export function undo(game: ProjectorGame): ProjectorGame {
  const { record, undone } = game;
  const last = record.moves.at(-1);
  return {
    ...game,
    record: { ...record, moves: record.moves.slice(0, -1) },
    undone: last && "roll" in last ? [last.roll, ...undone] : undone,
  };
}
