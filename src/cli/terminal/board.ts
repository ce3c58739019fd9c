import type { GameState } from "../../engine/game.ts";

/** Draws one game as lines of text. Names arrive already made safe. */
export interface TerminalBoard<State extends GameState = GameState> {
  drawSheet(state: State, names: readonly string[]): string[];
}
