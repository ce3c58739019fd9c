import type { Random } from "../../src/engine/dice.ts";
import type { Call, Target } from "./targets.ts";

const CALL_FAULTS = ["busy", "full", "I/O error", "lost connection", "false failure", "clock jump"] as const;

/** A restart takes far longer than any other fault, so it comes less often. */
export const FAULT_DECK = [...CALL_FAULTS, ...CALL_FAULTS, ...CALL_FAULTS, "kill", "clean restart"] as const;

export type FaultKind = (typeof FAULT_DECK)[number];

/** The faults that happen to the server rather than to one of its calls. */
export interface Events {
  jumpClock(): void;
  restart(killed: Promise<void> | undefined): void;
}

const MOST_CALLS_BETWEEN_FAULTS = 16;
/** Starting and stopping get fewer faults than play, or few servers would live to take a move. */
const STARTING_OR_STOPPING = /^pragma|^show|kysely_migration|sqlite_master|pg_/;
const COMMITS = /^(commit|insert|update|delete)/;

/** Stands between the server and its store, and fails a call every so often. */
export class Injector {
  readonly counts = new Map<FaultKind, number>();
  /** How many faults are still to come. */
  left: number;
  readonly #target: Target;
  readonly #events: Events;
  readonly #kinds: readonly FaultKind[];
  readonly #deck: FaultKind[] = [];
  readonly #random: Random;
  readonly #running = new Set<Promise<unknown>>();
  /** The next fault, which waits for a call that it can happen to. Undefined while one is happening. */
  #next: FaultKind | undefined;
  #callsUntilFault = 0;
  #killed: Promise<void> | undefined;

  constructor(target: Target, events: Events, faults: number, kinds: readonly FaultKind[], random: Random) {
    this.#target = target;
    this.#events = events;
    this.left = faults;
    this.#kinds = kinds;
    this.#random = random;
    this.#draw();
  }

  /** From here on, no call of the server's reaches the store, and no result reaches the server. */
  kill(): void {
    this.#killed ??= this.#target.kill(Promise.allSettled(this.#running));
    this.#events.restart(this.#killed);
  }

  /** Lets the next server's calls through. */
  revive(): void {
    this.#killed = undefined;
  }

  async intercept(call: Call): Promise<unknown> {
    if (this.#killed) return this.#failAsKilled();
    this.#callsUntilFault -= STARTING_OR_STOPPING.test(call.sql) ? 0.2 : 1;
    const running = this.#callsUntilFault < 0 && this.left > 0 ? this.#inflictNext(call) : call.run();
    this.#running.add(running);
    await Promise.allSettled([running]);
    this.#running.delete(running);
    return this.#killed ? this.#failAsKilled() : running;
  }

  async #failAsKilled(): Promise<never> {
    await this.#killed;
    throw new Error("The server has been killed.");
  }

  #draw(): void {
    // Faults are drawn without replacement, so that even a short run has every kind.
    if (this.#deck.length === 0) this.#deck.push(...this.#kinds);
    [this.#next] = this.#deck.splice(this.#random(this.#deck.length), 1);
    this.#callsUntilFault = this.#random(MOST_CALLS_BETWEEN_FAULTS);
  }

  async #inflictNext(call: Call): Promise<unknown> {
    const kind = this.#next;
    if (!kind || (kind === "false failure" && !COMMITS.test(call.sql))) return call.run();
    this.#next = undefined;
    const outcome = this.#inflict(kind, call);
    const [{ status }] = await Promise.allSettled([outcome]);
    // A lock does not stop every statement.
    if (kind === "busy" && status === "fulfilled") {
      this.#next = kind;
    } else {
      this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1);
      this.left--;
      this.#draw();
    }
    return outcome;
  }

  async #inflict(kind: FaultKind, call: Call): Promise<unknown> {
    const runOrNot = (): Promise<unknown> => (this.#random(2) === 0 ? call.run() : Promise.resolve());
    switch (kind) {
      case "busy":
        return call.runWhileLocked();
      case "full":
        return call.failAsFull();
      case "I/O error":
        throw new Error("disk I/O error");
      case "lost connection":
        await Promise.allSettled([runOrNot(), call.disconnect()]);
        throw new Error("The connection was lost.");
      case "false failure":
        await call.run();
        throw new Error("The statement ran, but its reply was lost.");
      case "kill":
        await runOrNot().finally(() => this.kill());
        return undefined;
      case "clock jump":
        this.#events.jumpClock();
        return call.run();
      case "clean restart":
        this.#events.restart(undefined);
        return call.run();
    }
  }
}
