import { type RateLimiterAbstract, RateLimiterMemory } from "rate-limiter-flexible";

type Counter = (rate: { points: number; duration: number }) => RateLimiterAbstract;

/** Limits how often each key may do something in a minute. Counts are kept in memory, or by `counter`. */
export class RateLimit {
  readonly #limiter: RateLimiterAbstract;

  constructor(perMinute: number, counter: Counter = (rate) => new RateLimiterMemory(rate)) {
    this.#limiter = counter({ points: perMinute, duration: 60 });
  }

  /** Counts one use. False if the limit had already been reached. */
  async spend(key: string): Promise<boolean> {
    return (await this.#limiter.penalty(key)).consumedPoints <= this.#limiter.points;
  }

  async isUsedUp(key: string): Promise<boolean> {
    return ((await this.#limiter.get(key))?.consumedPoints ?? 0) >= this.#limiter.points;
  }
}
