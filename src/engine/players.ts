import type { Game } from "./game.ts";
import { Refusal } from "./refusal.ts";

/** In UTF-16 units: room for any real name, and for long emoji. */
export const MAX_NAME_LENGTH = 200;

export function checkPlayers(
  { title, seats }: Pick<Game, "title" | "seats">,
  players: readonly string[],
): void {
  if (players.length < seats.min || players.length > seats.max) {
    const range = `${seats.min} to ${seats.max.toLocaleString("en")}`;
    throw new Refusal("bad-players", `${title} is for ${range} players, not ${players.length}.`);
  }
  const seat = players.findIndex((name) => name.trim() === "" || name.length > MAX_NAME_LENGTH);
  if (seat >= 0) {
    throw new Refusal(
      "bad-players",
      `The name in seat ${seat} must have 1 to ${MAX_NAME_LENGTH} characters.`,
    );
  }
}

const MAX_CHIPS = 1_000_000;

export function checkChips(
  game: Pick<Game, "title" | "chips">,
  seats: number,
  chips: readonly number[],
): void {
  if (!game.chips) throw new Refusal("bad-chips", `${game.title} is not played with chips.`);
  if (chips.length !== seats) {
    throw new Refusal(
      "bad-chips",
      `"chips" must have one number for each of the ${seats} seats, not ${chips.length}.`,
    );
  }
  // The limit is on the sum, so that a winner's pile can always start the rematch.
  if (
    chips.some((count) => !Number.isInteger(count) || count < 0) ||
    chips.reduce((sum, count) => sum + count) > MAX_CHIPS
  ) {
    throw new Refusal(
      "bad-chips",
      `"chips" must be whole numbers from 0 up, and ${MAX_CHIPS.toLocaleString("en")} at most in all.`,
    );
  }
}
