import type { Frame } from "../engine/match.ts";
import { at } from "../engine/seats.ts";
import type { History } from "./history.ts";

/** How long each pause in play lasts, in milliseconds. A pause of 0 is left out. */
export interface Pace {
  /** While the dice are in the air. */
  tumble(): number;
  /** After a move is shown. `more` says that another move, or the game's result, is waiting. */
  afterMove(frame: Frame, more: boolean): number;
  /** Before each step that a computer takes on this device. */
  beforeComputer(): number;
  sleep(milliseconds: number): Promise<unknown>;
}

export interface PlaybackListeners {
  /** The dice of the next move are in the air. */
  onThrow(): void;
  /** The move that leads to this moment is to be shown. */
  onMove(moment: number, skipped: boolean): void;
}

/** A device this many moves behind, as after a sleep, skips to the present. */
const FAR_BEHIND = 12;

/** Shows a game's moves one at a time, so that no result is seen before the dice that caused it. */
export class MovePlayback {
  /** While this is set, nothing pauses. */
  skipping = false;
  stopped = false;
  readonly #history: History;
  readonly #pace: Pace;
  readonly #listeners: PlaybackListeners;
  #moment: number;
  #wake: (() => void) | undefined;

  constructor(history: History, pace: Pace, listeners: PlaybackListeners) {
    this.#history = history;
    this.#pace = pace;
    this.#listeners = listeners;
    this.#moment = history.frames.length;
  }

  /** How many moves have been shown. */
  get moment(): number {
    return this.#moment;
  }

  get behind(): boolean {
    return this.#moment < this.#history.frames.length;
  }

  /** Forgets any moves that have been taken back. */
  rewind(): void {
    this.#moment = Math.min(this.#moment, this.#history.frames.length);
  }

  /** Shows the first move that has not been shown, with its pauses. */
  async showNext(): Promise<void> {
    const { game, frames } = this.#history;
    const frame = at(frames, this.#moment);
    if (frames.length - this.#moment > FAR_BEHIND) this.skipping = true;
    const tumble = "roll" in frame.move || "first" in frame.move ? this.#pace.tumble() : 0;
    if (tumble > 0 && !this.skipping) {
      this.#listeners.onThrow();
      await this.pause(tumble);
      if (this.stopped) return;
    }
    this.#listeners.onMove(++this.#moment, this.skipping);
    const over = game.next(frame.state).kind === "over";
    // The pause before the result is never skipped, so that a stray tap cannot hide the result.
    if (over) this.skipping = false;
    await this.pause(this.#pace.afterMove(frame, over || this.behind));
  }

  /** Waits, unless or until the playback is skipped or stopped. */
  async pause(milliseconds: number): Promise<void> {
    if (milliseconds === 0 || this.skipping || this.stopped) return;
    await new Promise<void>((resolve, reject) => {
      this.#wake = resolve;
      this.#pace.sleep(milliseconds).then(() => resolve(), reject);
    });
  }

  skip(): void {
    this.skipping = true;
    this.#wake?.();
  }

  stop(): void {
    this.stopped = true;
    this.#wake?.();
  }
}
