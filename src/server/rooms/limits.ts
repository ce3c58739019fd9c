import { RateLimiterMemory } from "rate-limiter-flexible";

/** docs/limits.md lists these. Those by address leave room for a whole school behind one. */
export interface Limits {
  /** Rooms in use in the last quarter of an hour. Idle ones do not count. */
  readonly maxRooms: number;
  readonly maxRankedGames: number;
  readonly keepDays: number;
  readonly roomsPerMinute: number;
  readonly rankedGamesPerMinute: number;
  readonly wrongCodesPerMinute: number;
  readonly apiCallsPerMinute: number;
  readonly connectionsPerAddress: number;
  readonly requestsPerSecond: number;
  readonly watchersPerRoom: number;
}

export const DEFAULT_LIMITS: Limits = {
  maxRooms: 5000,
  maxRankedGames: 50_000,
  keepDays: 30,
  roomsPerMinute: 200,
  rankedGamesPerMinute: 2000,
  wrongCodesPerMinute: 60,
  apiCallsPerMinute: 10_000,
  connectionsPerAddress: 12_000,
  requestsPerSecond: 100,
  watchersPerRoom: 200,
};

export const MAX_MESSAGE_BYTES = 16_384;

/** So many of something a minute, for each key. */
export class Allowance {
  readonly #limiter: RateLimiterMemory;

  constructor(perMinute: number) {
    this.#limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  }

  /** False if the allowance was already used up. */
  async spend(key: string): Promise<boolean> {
    return (await this.#limiter.penalty(key)).consumedPoints <= this.#limiter.points;
  }

  async isUsedUp(key: string): Promise<boolean> {
    return ((await this.#limiter.get(key))?.consumedPoints ?? 0) >= this.#limiter.points;
  }
}
