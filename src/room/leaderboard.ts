export const BOARD_NAMES = ["today", "week", "all"] as const;

export type BoardName = (typeof BOARD_NAMES)[number];

/** One player's best total. */
export interface BoardEntry {
  /** Names the game, for its replay. */
  readonly id: string;
  /** Equal totals share a rank. */
  readonly rank: number;
  readonly nickname: string;
  readonly total: number;
}

export interface Leaderboard {
  readonly entries: readonly BoardEntry[];
  readonly players: number;
  /** The asking device's own entry, wherever it ranks. */
  readonly you: BoardEntry | null;
}
