// A district's load. docs/benchmarks.md gives the method.
import { churn } from "./district/churn.ts";
import { crowd } from "./district/crowd.ts";
import { leaderboard } from "./district/leaderboard.ts";
import { twoServers } from "./district/two-servers.ts";
import type { Figure } from "./report.ts";

export async function* measure(): AsyncIterable<Figure> {
  for (const part of [twoServers, crowd, leaderboard, churn]) yield* part();
}
