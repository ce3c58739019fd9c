import { type Signal, signal } from "@preact/signals";
import { seatsInPlay } from "../../engine/seats.ts";
import type { Prompt, Table } from "../../play/table.ts";
import { type Board, type Scene, sceneAt } from "../../ui/board/scene.ts";
import { notify } from "../../ui/notices.tsx";
import { messageOf } from "../../ui/problem.tsx";
import { pace } from "./pace.ts";

export interface Showing {
  readonly scene: Scene;
  /** Null while the screen is still catching up with the table. */
  readonly prompt: Prompt | null;
}

export interface StageListeners {
  /** The table has changed, though the screen may not show it yet. */
  onChange?(): void;
  /** Nothing is played until this settles. */
  readonly ready?: Promise<unknown> | undefined;
  onThrow(): void;
  /** This moment has just come on screen. */
  onShow(moment: number, skipped: boolean): void;
}

/** A device this many moves behind, as after a sleep, jumps to the present. */
const FAR_BEHIND = 12;

/** Shows a table's moves one at a time, so that no result is seen before the dice that caused it. */
export class Stage<Kind extends Table = Table> {
  readonly table: Kind;
  readonly showing: Signal<Showing>;
  readonly #listeners: StageListeners;
  readonly #board: Board;
  readonly #stopWatching: (() => void) | undefined;
  #moment: number;
  #unready: boolean;
  #running = false;
  #skipping = false;
  #stopped = false;
  #wake: (() => void) | undefined;

  constructor(table: Kind, board: Board, listeners: StageListeners) {
    this.#board = board;
    this.#stopWatching = table.watch?.(() => {
      listeners.onChange?.();
      if (!this.#running) void this.#run();
    });
    this.table = table;
    this.#listeners = listeners;
    this.#unready = listeners.ready !== undefined;
    this.#moment = table.frames.length;
    this.showing = signal(this.#settled());
    // With nothing to wait for, it can be acted on at once.
    if (this.#unready || table.prompt.kind === "automatic") void this.#run();
  }

  /** Does something at the table, then shows what came of it. */
  act(action: (table: Table) => void): void {
    if (this.#running) return;
    action(this.table);
    this.#listeners.onChange?.();
    void this.#run();
  }

  /** Hurries through the computers' play, until a person is needed. */
  skip(): void {
    if (!this.#running) return;
    this.#skipping = true;
    this.#wake?.();
  }

  stop(): void {
    this.#stopped = true;
    this.#stopWatching?.();
    this.#wake?.();
  }

  #settled(): Showing {
    return {
      scene: { ...sceneAt(this.table, this.#moment), decided: this.table.decided },
      prompt: this.table.prompt,
    };
  }

  async #run(): Promise<void> {
    this.#running = true;
    try {
      if (this.#unready) {
        this.showing.value = { ...this.showing.peek(), prompt: null };
        await this.#listeners.ready;
        this.#unready = false;
      }
      await this.#catchUp();
    } catch (error) {
      reportError(error);
      notify(this.#unready ? messageOf(error) : "Something went wrong. Reload the page to carry on.");
    }
    this.#running = false;
    this.#skipping = false;
  }

  async #catchUp(): Promise<void> {
    while (!this.#stopped) {
      if (this.#moment < this.table.frames.length) {
        await this.#showNextMove();
        continue;
      }
      this.showing.value = this.#settled();
      if (this.table.prompt.kind !== "automatic") break;
      await this.#wait(thinkingTime(this.showing.peek().scene));
      if (this.#stopped) break;
      this.table.advance();
      this.#listeners.onChange?.();
    }
  }

  async #showNextMove(): Promise<void> {
    if (this.table.frames.length - this.#moment > FAR_BEHIND) this.#skipping = true;
    const move = this.table.frames[this.#moment]?.move;
    if (move && ("roll" in move || "first" in move) && !this.#skipping) {
      this.showing.value = { scene: { ...this.showing.peek().scene, tumbling: true }, prompt: null };
      this.#listeners.onThrow();
      await this.#wait(pace.tumble);
      if (this.#stopped) return;
    }
    const scene = sceneAt(this.table, ++this.#moment);
    this.showing.value = { scene, prompt: null };
    this.#listeners.onShow(this.#moment, this.#skipping);
    if (scene.verdict) this.#skipping = false;
    const more = scene.verdict !== null || this.#moment < this.table.frames.length;
    const rest = Math.max(
      more && move && !("join" in move) ? pace.pause : 0,
      pace.settling(this.#board.settleTime?.(scene.events) ?? 0),
    );
    if (rest > 0) await this.#wait(rest);
  }

  async #wait(milliseconds: number): Promise<void> {
    if (this.#skipping) return;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, milliseconds);
    });
  }
}

export function personInPlay({ next, players }: Scene): boolean {
  return seatsInPlay(next).some((seat) => players[seat]?.computer === null);
}

function thinkingTime(scene: Scene): number {
  if (personInPlay(scene) || scene.decided.length > 0 || scene.moment === 0) return pace.quickThought;
  // A turn has just ended, and how it ended deserves a look before the next begins.
  return scene.state.rolls === 0 ? pace.thought + pace.pause : pace.thought;
}
