import { sql } from "kysely";
import { Postgres } from "../../scripts/postgres.ts";
import { BOARD_NAMES, type Leaderboard } from "../../src/room/leaderboard.ts";
import { hashOf } from "../../src/room/proof.ts";
import { periodsAt } from "../../src/server/store/periods.ts";
import { openStore } from "../../src/server/store/store.ts";
import type { Figure } from "../report.ts";
import { newDataFolder, type ServerProcess, startBuiltServer } from "../server-process.ts";
import { median } from "../statistics.ts";

const FEW = 10_000;
const MANY = 1_000_000;
const GAMES_EACH = 5;
const TOTALS = 211;
const REQUESTS = 200;
/** The device that asks. It is player 0, near the bottom, which is the costly place for a rank. */
const DEVICE = "0".repeat(32);

/** Writes what so many games would leave, in bulk: playing them would take hours. */
async function serverWith(games: number, databaseUrl: string | undefined): Promise<ServerProcess> {
  const data = newDataFolder();
  const { db, close } = await openStore({ data, databaseUrl });
  const now = Date.now();
  const player = sql`case when n < ${sql.lit(GAMES_EACH)} then ${sql.lit(hashOf(DEVICE))} else 'p' || (n / ${sql.lit(GAMES_EACH)}) end`;
  await sql`insert into scores
    with recursive games(n) as (select 0 union all select n + 1 from games where n + 1 < ${sql.lit(games)})
    select 'g' || n, ${player}, n % ${sql.lit(TOTALS)}, ${sql.lit(now)} - n, '{}' from games`.execute(db);
  await sql`insert into players select distinct player, 'Calm Owl' from scores`.execute(db);
  for (const { key } of Object.values(periodsAt(now)))
    await sql`insert into bests
      select ${sql.lit(key)}, player, max(id), max(total), max(finished_at) from scores group by player`.execute(
      db,
    );
  await sql`insert into best_counts select period, total, count(*) from bests group by period, total`.execute(
    db,
  );
  // PostgreSQL would have done this by itself as the games came in.
  if (databaseUrl) await sql`analyze`.execute(db);
  await close();
  return startBuiltServer(databaseUrl ? ["--database-url", databaseUrl] : [], data);
}

async function timeBoards({ url }: ServerProcess, games: number): Promise<number> {
  const start = performance.now();
  for (const name of BOARD_NAMES) {
    const response = await fetch(`${url}api/leaderboard/${name}`, {
      headers: { Authorization: `Bearer ${DEVICE}` },
    });
    const { players, you }: Leaderboard = await response.json();
    if (players !== games / GAMES_EACH || !you) throw new Error(`The ${name} board is not what was stored.`);
  }
  return (performance.now() - start) / BOARD_NAMES.length;
}

export async function* leaderboard(): AsyncIterable<Figure> {
  const postgres = await Postgres.create();
  for (const [store, cluster] of Object.entries({ embedded: undefined, PostgreSQL: postgres })) {
    const few = await serverWith(FEW, await cluster?.newDatabase());
    const many = await serverWith(MANY, await cluster?.newDatabase());
    const times = { few: [] as number[], many: [] as number[] };
    while (times.many.length < REQUESTS) {
      times.few.push(await timeBoards(few, FEW));
      times.many.push(await timeBoards(many, MANY));
    }
    await Promise.all([few.stop(), many.stop()]);
    yield {
      name: `Board of ${MANY} games against ${FEW}, ${store}`,
      unit: "ms",
      value: median(times.many),
      baseline: median(times.few),
      target: { ratio: 1.5 },
    };
  }
  await postgres.destroy();
}
