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
  readonly #guessUnderWay = new Map<string, Promise<unknown>>();

  constructor(wrongGuesses: Allowance) {
    this.#wrongGuesses = wrongGuesses;
  }

  /** Makes an attempt that would reveal whether a code, or a pass, is right. */
  async guard<Result>(
    address: string,
    code: string,
    guessesPass: boolean,
    attempt: () => Promise<Result>,
  ): Promise<Result> {
    while (guessesPass || !this.#addressesIn.get(code)?.has(address)) {
      if (await this.#wrongGuesses.isUsedUp(address)) {
        throw refusal(
          "slow-down",
          "Too many wrong codes have come from this network. Wait a minute, then try again.",
        );
      }
      // An address's guesses go one at a time, or a burst would all be let through before the first was counted.
      const earlier = this.#guessUnderWay.get(address);
      if (!earlier) {
        const guess = this.#guess(address, code, attempt).finally(() => this.#guessUnderWay.delete(address));
        this.#guessUnderWay.set(address, Promise.allSettled([guess]));
        return guess;
      }
      await earlier;
    }
    return attempt();
  }

  remember(address: string, code: string): void {
    this.#addressesIn.set(code, (this.#addressesIn.get(code) ?? new Set<string>()).add(address));
  }

  forget(code: string): void {
    this.#addressesIn.delete(code);
  }

  async #guess<Result>(address: string, code: string, attempt: () => Promise<Result>): Promise<Result> {
    try {
      const result = await attempt();
      this.remember(address, code);
      return result;
    } catch (error) {
      if (error instanceof Refusal && WRONG_GUESSES.includes(error.code))
        await this.#wrongGuesses.spend(address);
      throw error;
    }
  }
}
