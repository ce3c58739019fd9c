import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { Refusal } from "../../engine/refusal.ts";
import type { Tables } from "./schema.ts";

const ignore = (): void => undefined;

/** The address without its user, password or options, so that it can be shown. */
export function describePostgres(url: string): string {
  const { host, pathname } = new URL(url);
  return `PostgreSQL at ${host}${pathname}`;
}

export function openPool(url: string, connections: number): pg.Pool {
  const types = new pg.TypeOverrides();
  // Our bigints are times and counts, which a number holds exactly.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "one-more-roll",
    max: connections,
    types,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 5000,
    // The database keeps these limits. One kept here could hand a connection on with its transaction still open.
    statement_timeout: 30_000,
    // A server that freezes holds up a room for no longer than this.
    idle_in_transaction_session_timeout: 10_000,
  });
  // A lost connection fails the query that needed it. Unheard, its event would end the process.
  return pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
}

export function openPostgres(pool: pg.Pool): Kysely<Tables> {
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}

/** In any other encoding, the first name that it lacks would fail a whole room's commit. */
export async function checkEncoding(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ server_encoding: string }>("show server_encoding");
  const encoding = rows[0]?.server_encoding;
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new Refusal<"bad-store">("bad-store", `The database's encoding is ${encoding}, but it must be UTF8.`);
}
