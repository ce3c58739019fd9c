import type { Game } from "../../engine/game.ts";
import { type GameId, parseGameId } from "../../games/catalogue.ts";
import type { TerminalBoard } from "./board.ts";
import { skipBoBoard } from "./skip-bo-board.ts";
import { skunk1953Board } from "./skunk-1953-board.ts";
import { skunkBoard } from "./skunk-board.ts";

const BOARDS: Readonly<Record<GameId, TerminalBoard>> = {
  skunk: skunkBoard,
  "skip-bo": skipBoBoard,
  "skunk-1953": skunk1953Board,
};

export function boardOf(game: Game): TerminalBoard {
  return BOARDS[parseGameId(game.id)];
}
