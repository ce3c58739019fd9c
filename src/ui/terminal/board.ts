import type { GameState, Roll } from "../../engine/game.ts";

/** Draws one game as lines of text. The names that it is given are already safe to print. */
export interface TerminalBoard<State extends GameState = GameState> {
  drawRoll(roll: Roll, before: State): string[];
  /** Anything else that a player needs in order to choose. */
  drawPosition?(state: State): string[];
  drawSheet(state: State, names: readonly string[]): string[];
}
