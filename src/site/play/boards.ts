import type { Game } from "../../engine/game.ts";
import { plainBoard } from "../../ui/board/plain-board.tsx";
import type { Board } from "../../ui/board/scene.ts";

// For pages that may show any game. A game's own page downloads just its board, and so stays small.
const BOARDS = import.meta.glob<Board>("../../games/*/board/index.tsx", { import: "board", eager: true });

export function boardOf({ id }: Game): Board {
  return BOARDS[`../../games/${id}/board/index.tsx`] ?? plainBoard;
}
