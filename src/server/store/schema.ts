import type { Kysely } from "kysely";

export type Db = Kysely<Tables>;

/** The database's tables. Times are milliseconds since 1970. */
export interface Tables {
  rooms: {
    code: string;
    /** 1 for a ranked game. */
    ranked: number;
    host_hash: string;
    /** When a person last did anything, to within a minute. */
    active_at: number;
  };
  /** A room is its log. The key (room, seq) keeps two writers from forking it. */
  room_log: {
    room: string;
    seq: number;
    /** A JSON list of the entries that were committed together. */
    entries: string;
  };
  /** One row, which a health check writes. */
  health: { checked_at: number };
  players: { id: string; nickname: string };
  scores: { id: string; player: string; total: number; finished_at: number; record: string };
  /** Each player's best score in each day, each week and all time. */
  bests: { period: string; player: string; score: string; total: number; finished_at: number };
  /** How many players' bests are at each total, so that a rank needs no count of players. */
  best_counts: { period: string; total: number; players: number };
}
