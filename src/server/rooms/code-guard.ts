import { Refusal } from "../../engine/refusal.ts";
import { refusal } from "../../room/refusal.ts";
import type { Allowance } from "./limits.ts";

const WRONG_GUESSES: readonly string[] = ["no-room", "bad-pass"];

/**
 * Slows the guessing of codes. An address that has guessed too often can still enter the rooms that someone
 * at that address is already in, so one pupil's mischief does not lock a school out of its own lesson.
 */
export class CodeGuard {
  readonly #wrongGuesses: Allowance;
  readonly #addressesIn = new Map<string, Set<string>>();
  readonly #lastTry = new Map<string, Promise<unknown>>();

  constructor(wrongGuesses: Allowance) {
    this.#wrongGuesses = wrongGuesses;
  }

  /** Makes an attempt that would reveal whether a code, or a pass, is right. */
  guard<Result>(
    address: string,
    code: string,
    guessesPass: boolean,
    attempt: () => Promise<Result>,
  ): Promise<Result> {
    const isFamiliar = (): boolean => !guessesPass && this.#addressesIn.get(code)?.has(address) === true;
    if (isFamiliar()) return attempt();
    // An address's guesses go one at a time, or a burst would all be let through before the first was counted.
    const turn = (this.#lastTry.get(address) ?? Promise.resolve()).then(() =>
      isFamiliar() ? { result: attempt() } : this.#guess(address, code, attempt),
    );
    const ended: Promise<unknown> = turn
      .catch(() => undefined)
      .then(() => this.#lastTry.get(address) === ended && this.#lastTry.delete(address));
    this.#lastTry.set(address, ended);
    return turn.then(({ result }): Result | Promise<Result> => result);
  }

  remember(address: string, code: string): void {
    this.#addressesIn.set(code, (this.#addressesIn.get(code) ?? new Set<string>()).add(address));
  }

  forget(code: string): void {
    this.#addressesIn.delete(code);
  }

  async #guess<Result>(
    address: string,
    code: string,
    attempt: () => Promise<Result>,
  ): Promise<{ result: Result | Promise<Result> }> {
    if (await this.#wrongGuesses.isUsedUp(address)) {
      throw refusal(
        "slow-down",
        "Too many wrong codes have come from this network. Wait a minute, then try again.",
      );
    }
    try {
      const result = await attempt();
      this.remember(address, code);
      return { result };
    } catch (error) {
      if (error instanceof Refusal && WRONG_GUESSES.includes(error.code))
        await this.#wrongGuesses.spend(address);
      throw error;
    }
  }
}
