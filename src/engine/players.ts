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
