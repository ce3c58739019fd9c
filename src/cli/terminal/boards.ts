import type { Game } from "../../engine/game.ts";
import { type GameId, parseGameId } from "../../games/catalogue.ts";
import type { TerminalBoard } from "./board.ts";
import { skunkBoard } from "./skunk-board.ts";

const BOARDS: Readonly<Record<GameId, TerminalBoard>> = { skunk: skunkBoard };

export function boardOf(game: Game): TerminalBoard {
  return BOARDS[parseGameId(game.id)];
}
