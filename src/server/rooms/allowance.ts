import { type RateLimiterAbstract, RateLimiterMemory } from "rate-limiter-flexible";

type Counter = (rate: { points: number; duration: number }) => RateLimiterAbstract;

/** So many of something a minute, for each key. It is counted in this server's memory unless `counter` says otherwise. */
export class Allowance {
  readonly #limiter: RateLimiterAbstract;

  constructor(perMinute: number, counter: Counter = (rate) => new RateLimiterMemory(rate)) {
    this.#limiter = counter({ points: perMinute, duration: 60 });
  }

  /** False if the allowance was already used up. */
  async spend(key: string): Promise<boolean> {
    return (await this.#limiter.penalty(key)).consumedPoints <= this.#limiter.points;
  }

  async isUsedUp(key: string): Promise<boolean> {
    return ((await this.#limiter.get(key))?.consumedPoints ?? 0) >= this.#limiter.points;
  }
}
