import type { ComponentType } from "preact";
import { findGame } from "../../games/catalogue.ts";
import { plainBoard } from "../../ui/board/plain-board.tsx";
import type { Board } from "../../ui/board/scene.ts";
import { currentPage } from "../../ui/links.ts";
import { GameScreen } from "./game-screen.tsx";

const BOARDS = import.meta.glob<Board>("../../games/*/board/index.tsx", { import: "board" });

export async function load(): Promise<ComponentType> {
  const game = findGame(currentPage());
  const board = (await BOARDS[`../../games/${game.id}/board/index.tsx`]?.()) ?? plainBoard;
  return () => <GameScreen game={game} board={board} />;
}
