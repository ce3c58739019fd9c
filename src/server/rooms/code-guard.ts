import { Refusal } from "../../engine/refusal.ts";
import { noRoom, refusal } from "../../room/refusal.ts";
import type { EnterRequest } from "../../room/requests.ts";
import type { RateLimit } from "./rate-limit.ts";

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
  readonly #wrongGuesses: RateLimit;
  readonly #addressesIn = new Map<string, Set<string>>();
  readonly #pendingGuess = new Map<string, Promise<unknown>>();

  constructor(wrongGuesses: RateLimit) {
    this.#wrongGuesses = wrongGuesses;
  }

  /** Makes an attempt that would reveal whether a code, or a pass, is right. */
  async guard<Result>(
    address: string,
    { type, code }: Extract<EnterRequest, { code: string }>,
    attempt: () => Promise<Result>,
  ): Promise<Result> {
    while (type === "claim" || !this.#addressesIn.get(code)?.has(address)) {
      // A token cannot be guessed, so its holder never waits. Failures are mostly old tickets, so they have a
      // count of their own. Past the limit they all say "no room", which tells a guesser nothing.
      if (type === "resume") return this.#counted(address, code, attempt, `resume ${address}`, noRoom);
      // An address's guesses go one at a time, or a burst would all be let through before the first was counted.
      const earlier = this.#pendingGuess.get(address);
      if (!earlier) {
        const guess = this.#guess(address, code, attempt).finally(() => this.#pendingGuess.delete(address));
        this.#pendingGuess.set(address, Promise.allSettled([guess]));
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
    return this.#counted(address, code, attempt, address, slowDown);
  }

  /** Counts a wrong guess under `key`, and past the limit fails with `overLimit` instead. */
  async #counted<Result>(
    address: string,
    code: string,
    attempt: () => Promise<Result>,
    key: string,
    overLimit: () => Error,
  ): Promise<Result> {
    try {
      const result = await attempt();
      this.remember(address, code);
      return result;
    } catch (error) {
      throw isWrongGuess(error) && !(await this.#wrongGuesses.spend(key)) ? overLimit() : error;
    }
  }
}
