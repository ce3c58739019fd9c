import { signal } from "@preact/signals";
import * as v from "valibot";

const STORAGE_FORMAT = 1;

const PREFIX = "one-more-roll/";

const PROBLEMS = {
  blocked:
    "This browser is not letting us save. You can play, but games and results will be forgotten when you leave.",
  unreadable: "Something saved on this device could not be read, so it starts afresh.",
  newer: "A newer version saved this device's games. Reload to get it; until then nothing is saved.",
} as const;

/** Why this device is not remembering things, if it is not. */
export const storageProblem = signal<string | null>(null);

const envelopeSchema = v.object({ format: v.number(), data: v.unknown() });

/** One named value in the browser's storage. Failures never throw: they set `storageProblem`. */
export class Slot<Value> {
  readonly #key: string;
  readonly #schema: v.GenericSchema<unknown, Value>;
  #heldByNewerVersion = false;

  constructor(name: string, schema: v.GenericSchema<unknown, Value>) {
    this.#key = PREFIX + name;
    this.#schema = schema;
  }

  read(): Value | undefined {
    return this.open((value) => value);
  }

  /** Reads the value and hands it to `use`, which may throw to say that it is unusable after all. */
  open<Result>(use: (value: Value) => Result): Result | undefined {
    const text = attempt(() => localStorage.getItem(this.#key));
    if (!text) return undefined;
    try {
      const { format, data } = v.parse(envelopeSchema, JSON.parse(text));
      this.#heldByNewerVersion = format > STORAGE_FORMAT;
      if (!this.#heldByNewerVersion) return use(v.parse(this.#schema, data));
      storageProblem.value = PROBLEMS.newer;
    } catch {
      storageProblem.value = PROBLEMS.unreadable;
      // Set aside, not destroyed: someone may yet mend it.
      attempt(() => {
        localStorage.setItem(`${this.#key}/unreadable`, text);
        localStorage.removeItem(this.#key);
      });
    }
    return undefined;
  }

  write(data: Value): void {
    if (this.#heldByNewerVersion) return;
    attempt(() => localStorage.setItem(this.#key, JSON.stringify({ format: STORAGE_FORMAT, data })));
  }

  clear(): void {
    attempt(() => {
      localStorage.removeItem(this.#key);
      localStorage.removeItem(`${this.#key}/unreadable`);
    });
  }

  /** Hears of changes made in other tabs, or while this page waited behind the Back button. */
  watch(listener: () => void): void {
    addEventListener("storage", (event) => event.key === this.#key && listener());
    addEventListener("pageshow", (event) => event.persisted && listener());
  }
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    storageProblem.value = PROBLEMS.blocked;
    return undefined;
  }
}
