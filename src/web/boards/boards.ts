import type { Game } from "../../engine/game.ts";
import { type GameId, parseGameId } from "../../games/catalogue.ts";
import type { Board } from "../game/scene.ts";
import { skunkBoard } from "./skunk/board.ts";

// For pages that may show any game. A game's own page imports just its board, and so stays small.
const BOARDS: Readonly<Record<GameId, Board>> = { skunk: skunkBoard };

export function boardOf(game: Game): Board {
  return BOARDS[parseGameId(game.id)];
}
