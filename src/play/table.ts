import type { Action, Game, GameState, Seat } from "../engine/game.ts";
import type { Frame } from "../engine/match.ts";
import type { GameRecord } from "../engine/record.ts";
import type { RuleValues } from "../engine/rules.ts";

export interface Player {
  readonly name: string;
  /** The strategy that plays this seat, or null for a person. */
  readonly computer: string | null;
}

export interface TableSetup {
  readonly rules: RuleValues;
  /** Carried over from the last game, if this is a rematch. */
  readonly chips?: readonly number[] | undefined;
  readonly players: readonly Player[];
}

/** What the people at this device can do now. `seats` are theirs alone. */
export type Prompt =
  | { readonly kind: "over" }
  /** A computer, or the lot, is next. */
  | { readonly kind: "automatic" }
  | { readonly kind: "roll"; readonly seats: readonly Seat[] }
  /** Any of these may sit; a roll is taken by all who have not. */
  | { readonly kind: "choice"; readonly seats: readonly Seat[] }
  /** Someone else will throw. This seat only says what it will do, and under open decisions may yet sit. */
  | { readonly kind: "answer"; readonly seat: Seat; readonly stands: boolean }
  /** For another device, or the server. */
  | { readonly kind: "waiting" }
  /** The device is passed round: this seat chooses while the others look away. */
  | { readonly kind: "secret"; readonly seat: Seat };

/** A game as a screen sees it. Screens depend on this alone, so they work wherever the dice are thrown. */
export interface Table {
  readonly game: Game;
  readonly players: readonly Player[];
  readonly opening: GameState;
  readonly frames: readonly Frame[];
  /** Seats that have answered the present decision. */
  readonly decided: readonly Seat[];
  readonly prompt: Prompt;
  /** In a room: this device's own seat, and whether the host throws for everyone. */
  readonly you?: Seat | null;
  readonly hostRolls?: boolean;
  /** Everyone here who has not sat stands, and the dice are thrown. */
  roll(): void;
  choose(seats: readonly Seat[], action: Action): void;
  /** Takes one step when the prompt is "automatic". The screen sets the pace. */
  advance(): void;
  /** For tables that change by themselves. Gives the way to stop. */
  watch?(listener: () => void): () => void;
}

/** A table whose game is remembered on this device. */
export interface KeptTable extends Table {
  record(): GameRecord;
}

export type History = Pick<Table, "game" | "players" | "opening" | "frames" | "you">;
