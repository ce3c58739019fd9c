import type { BoardName } from "../../room/leaderboard.ts";

export const DAY_MS = 86_400_000;

/** A stretch of time with a board of its own. */
export interface Period {
  readonly key: string;
  readonly from: number;
  readonly until: number;
}

function days(kind: string, firstDay: number, length: number): Period {
  return { key: `${kind}/${firstDay}`, from: firstDay * DAY_MS, until: (firstDay + length) * DAY_MS };
}

/** Days run from midnight UTC, and weeks from Monday. */
export function periodsAt(time: number): Readonly<Record<BoardName, Period>> {
  const day = Math.floor(time / DAY_MS);
  const sinceMonday = (new Date(time).getUTCDay() + 6) % 7;
  return {
    today: days("day", day, 1),
    week: days("week", day - sinceMonday, 7),
    all: { key: "all", from: 0, until: Number.MAX_SAFE_INTEGER },
  };
}
