import type { Pool } from "pg";
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterPostgres } from "rate-limiter-flexible";

/** Limits how often each key may do something in a minute. Counts are kept in memory, or in a table that servers share. */
export class RateLimit {
  readonly #limiter: RateLimiterAbstract;

  constructor(perMinute: number, table?: { readonly storeClient: Pool; readonly tableName: string }) {
    const rate = { points: perMinute, duration: 60 };
    this.#limiter = table
      ? new RateLimiterPostgres({ ...rate, ...table, tableCreated: true, clearExpiredByTimeout: true })
      : new RateLimiterMemory(rate);
  }

  /** Counts one use. False if the limit had already been reached. */
  async spend(key: string): Promise<boolean> {
    return (await this.#limiter.penalty(key)).consumedPoints <= this.#limiter.points;
  }

  async isUsedUp(key: string): Promise<boolean> {
    return ((await this.#limiter.get(key))?.consumedPoints ?? 0) >= this.#limiter.points;
  }
}
