import type { Game } from "../../engine/game.ts";
import { type GameId, parseGameId } from "../../games/catalogue.ts";
import type { Board } from "../game/scene.ts";
import { skipBoBoard } from "./skip-bo/board.tsx";
import { skunkBoard } from "./skunk/board.ts";
import { skunk1953Board } from "./skunk-1953/board.tsx";

// For pages that may show any game. A game's own page imports just its board, and so stays small.
const BOARDS: Readonly<Record<GameId, Board>> = {
  skunk: skunkBoard,
  "skip-bo": skipBoBoard,
  "skunk-1953": skunk1953Board,
};

export function boardOf(game: Game): Board {
  return BOARDS[parseGameId(game.id)];
}
