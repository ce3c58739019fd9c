import { type Frame, Match, type SavedMatch } from "../engine/match.ts";
import { atMove, checkRecord, type GameRecord } from "../engine/record.ts";
import { findGame } from "./catalogue.ts";

/** Plays a record's moves, giving the match as it then stands. A bad move is refused with its place. */
export function replay(record: GameRecord, onFrame?: (frame: Frame) => void): Match {
  const { game, moves, ...options } = checkRecord(record);
  const match = new Match(findGame(game), options);
  moves.forEach((move, index) => {
    const frame = atMove(index, () => match.play(move));
    onFrame?.(frame);
  });
  return match;
}

/** The reverse of `match.save()`. */
export function restore({ record, choices }: SavedMatch, onFrame?: (frame: Frame) => void): Match {
  const match = replay(record, onFrame);
  for (const [seat, action] of choices) match.choose(seat, action);
  return match;
}
