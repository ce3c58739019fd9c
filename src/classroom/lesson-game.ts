import { skunk } from "../games/skunk/index.ts";

/** Whether the debrief and the class tournament are for this game. */
export function hasLesson(gameId: string): boolean {
  return gameId === skunk.id;
}
