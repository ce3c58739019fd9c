/** Each is a setting, and docs/limits.md lists them. Those by address leave room for a whole school behind one. */
export const LIMIT_MEANINGS = {
  maxRooms: "rooms in use in the last quarter of an hour",
  maxRankedGames: "ranked games in use in the last quarter of an hour",
  keepDays: "how long an unused room's data is kept",
  roomsPerMinute: "rooms opened from one address",
  rankedGamesPerMinute: "ranked games opened from one address",
  wrongCodesPerMinute: "wrong codes and passes from one address",
  apiCallsPerMinute: "leaderboard requests from one address",
  connectionsPerAddress: "open connections from one address",
  requestsPerSecond: "requests on one connection",
  watchersPerRoom: "watchers of one room",
  changesPerGuest: "joins, leavings and strategies from one guest in one room in a day",
  changesPerAddress: "joins, leavings and strategies from one address in one room in a day",
} as const;

export type Limits = { readonly [Name in keyof typeof LIMIT_MEANINGS]: number };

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
  changesPerGuest: 200,
  changesPerAddress: 10_000,
};

export const MAX_MESSAGE_BYTES = 16_384;
