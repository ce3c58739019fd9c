import { Refusal } from "../../engine/refusal.ts";
import { refusal } from "../../room/refusal.ts";
import type { EnterRequest } from "../../room/requests.ts";
import type { Allowance } from "./allowance.ts";

const WRONG_GUESSES: readonly string[] = ["no-room", "bad-pass", "removed"];

const isWrongGuess = (error: unknown): boolean =>
  error instanceof Refusal && WRONG_GUESSES.includes(error.code);

const slowDown = (): Error =>
  refusal("slow-down", "Too many wrong codes have come from this network. Wait a minute, then try again.");

/**
 * Slows the guessing of codes, without slowing a school that shares one address: only wrong guesses count,
 * and an address that is already in a room can always bring more people into it.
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
    { type, code }: Extract<EnterRequest, { code: string }>,
    attempt: () => Promise<Result>,
  ): Promise<Result> {
    while (type === "claim" || !this.#addressesIn.get(code)?.has(address)) {
      // A token cannot be guessed, so its holder never waits. Past the limit, all failures look the same.
      if (type === "resume") return this.#counted(address, code, attempt);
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
    if (await this.#wrongGuesses.isUsedUp(address)) throw slowDown();
    return this.#counted(address, code, attempt);
  }

  async #counted<Result>(address: string, code: string, attempt: () => Promise<Result>): Promise<Result> {
    try {
      const result = await attempt();
      this.remember(address, code);
      return result;
    } catch (error) {
      throw isWrongGuess(error) && !(await this.#wrongGuesses.spend(address)) ? slowDown() : error;
    }
  }
}
