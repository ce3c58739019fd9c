import type { Kysely } from "kysely";
import type { Pool } from "pg";
import { Refusal } from "../../engine/refusal.ts";
import { claimFolder, openEmbedded } from "./embedded.ts";
import { Leaderboards } from "./leaderboards.ts";
import { migrate } from "./migrations.ts";
import { checkEncoding, describePostgres, openPool, openPostgres } from "./postgres.ts";
import { RoomLog } from "./room-log.ts";
import type { Tables } from "./schema.ts";
import { DEFAULT_DATABASE_CONNECTIONS, type StoreOptions } from "./store-options.ts";

export interface Store {
  readonly db: Kysely<Tables>;
  /** Only PostgreSQL has one. */
  readonly pool?: Pool;
  readonly rooms: RoomLog;
  readonly leaderboards: Leaderboards;
  close(): Promise<void>;
}

/** Turns a database's complaint into a plain sentence that begins with `context`. */
export async function explaining<Result>(context: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    // A host with several addresses fails with one error for each, and no message of its own.
    const { message }: Error = error instanceof AggregateError ? error.errors[0] : error;
    throw new Refusal<"bad-store">("bad-store", `${context}: ${message}`);
  }
}

async function storeOver(db: Kysely<Tables>, pool: Pool | undefined, release?: () => void): Promise<Store> {
  async function close(): Promise<void> {
    await db.destroy();
    // Kysely ends only a pool that it has used.
    if (pool && !pool.ending) await pool.end();
    release?.();
  }
  try {
    if (pool) await checkEncoding(pool);
    await migrate(db, pool ? "postgres" : "embedded");
  } catch (error) {
    await close();
    throw error;
  }
  // PostgreSQL groups its connections' commits by itself.
  const rooms = new RoomLog(db, { groupCommits: !pool });
  return { db, pool, rooms, leaderboards: new Leaderboards(db), close };
}

/** An embedded store can have one `sole` user, such as a server, and any number of others beside it. */
export function openStore(options: StoreOptions, { sole = false } = {}): Promise<Store> {
  const { data, databaseUrl, databaseConnections = DEFAULT_DATABASE_CONNECTIONS } = options;
  if (databaseUrl) {
    return explaining(`Cannot open ${describePostgres(databaseUrl)}`, () => {
      const pool = openPool(databaseUrl, databaseConnections);
      return storeOver(openPostgres(pool), pool);
    });
  }
  return explaining(`Cannot open the database in "${data}"`, () => {
    const release = sole ? claimFolder(data) : undefined;
    return storeOver(openEmbedded(data), undefined, release);
  });
}
