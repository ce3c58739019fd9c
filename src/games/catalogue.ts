import type { Game, GameState } from "../engine/game.ts";
import { quote, Refusal } from "../engine/refusal.ts";
import { listOf } from "../engine/text.ts";
import { skipBo } from "./skip-bo/game.ts";
import { type SkunkState, skunk } from "./skunk/game.ts";
import { skunk1953 } from "./skunk-1953/game.ts";

/** Every game, by id. Lists elsewhere are keyed by `GameId`, so the compiler finds any that lack a game. */
export const games = { skunk, "skip-bo": skipBo, "skunk-1953": skunk1953 } as const;

export type GameId = keyof typeof games;

export type StateOf<Id extends GameId> = ReturnType<(typeof games)[Id]["start"]>;

export const GAME_IDS = Object.keys(games) as readonly GameId[];

export const GAME_TITLES = Object.fromEntries(GAME_IDS.map((id) => [id, games[id].title])) as Readonly<
  Record<GameId, string>
>;

export function parseGameId(id: string): GameId {
  const known = GAME_IDS.find((candidate) => candidate === id);
  if (known) return known;
  throw new Refusal("unknown-game", `There is no game ${quote(id)}. Choose ${listOf(GAME_IDS, "or")}.`);
}

export function findGame(id: string): Game {
  return games[parseGameId(id)];
}

/** Much of the analysis is for classroom Skunk alone. */
export function isSkunk(game: Pick<Game, "id">, _state: GameState): _state is SkunkState {
  return game.id === skunk.id;
}
