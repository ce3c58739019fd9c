import type { JSX } from "preact";

/** How the home page shows a game. */
export interface Tile {
  /** The CSS class behind the art. */
  readonly backdrop: string;
  readonly art: JSX.Element;
  readonly pitch: string;
}
