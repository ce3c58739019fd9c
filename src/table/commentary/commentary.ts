import type { Game, GameState } from "../../engine/game.ts";
import type { Frame } from "../../engine/match.ts";
import { choicesIn } from "../../engine/move.ts";
import { at } from "../../engine/seats.ts";
import { type GameId, parseGameId } from "../../games/catalogue.ts";
import { YOU } from "../opponents.ts";
import { type Commentator, namesOf, type Remark, remark } from "./commentator.ts";
import { skipBoCommentator } from "./skip-bo.ts";
import { skunkCommentator } from "./skunk.ts";
import { skunk1953Commentator } from "./skunk-1953.ts";

const COMMENTATORS: Readonly<Record<GameId, Commentator>> = {
  skunk: skunkCommentator,
  "skip-bo": skipBoCommentator,
  "skunk-1953": skunk1953Commentator,
};

export function commentatorOf(game: Game): Commentator {
  return COMMENTATORS[parseGameId(game.id)];
}

/** "You win!", "Ana wins!" or "Ana and Ben tie!" */
export function verdictOf(game: Game, names: readonly string[], state: GameState): string {
  const winners = game.winners(state);
  const who = namesOf(names, winners);
  if (winners.length === 0) return "Everyone has left.";
  if (names.length === 1) return `${who} scored ${at(state.totals, 0)}!`;
  if (winners.length > 1) return `${who} tie!`;
  return who === YOU ? `${who} win!` : `${who} wins!`;
}

/** Every roll and decision of one move, in words. */
export function remarksOn(game: Game, names: readonly string[], before: GameState, frame: Frame): Remark[] {
  const commentator = commentatorOf(game);
  const context = {
    before,
    after: frame.state,
    roll: "roll" in frame.move ? frame.move.roll : [],
    who: (seats: readonly number[]): string => namesOf(names, seats),
  };
  const stood = choicesIn(game.next(before), frame.move).flatMap(([seat, action]) =>
    action === "stand" ? [seat] : [],
  );
  const remarks: Remark[] =
    stood.length > 0
      ? [{ ...remark(`${context.who(stood)} ${commentator.verbs.stood}.`), beforeDice: true }]
      : [];
  remarks.push(...frame.events.flatMap((event) => commentator.describe(event, context)));
  if (game.next(frame.state).kind === "over")
    remarks.push(remark(verdictOf(game, names, frame.state), "heading"));
  return remarks;
}
