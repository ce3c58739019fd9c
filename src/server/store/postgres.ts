import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { Refusal } from "../../engine/refusal.ts";
import type { Db } from "./schema.ts";

/**
 * The database enforces these, because a timeout in the client could return a connection to the pool with its
 * transaction still open. The second limits how long a frozen server can hold a room's lock.
 */
const SET_TIMEOUTS = "set statement_timeout = '30s'; set idle_in_transaction_session_timeout = '10s'";

const ignore = (): void => undefined;

/** The address without its user, password or options, so that it can be shown. */
export function describePostgres(url: string): string {
  const { host, pathname } = new URL(url);
  return `PostgreSQL at ${host}${pathname}`;
}

/** `pg` takes these two modes to mean verify-full, unless it is told to read them as psql does. */
function withPsqlSslMode(url: string): string {
  const { searchParams } = new URL(url);
  const unverified = ["prefer", "require"].includes(searchParams.get("sslmode") ?? "");
  return unverified && !searchParams.has("uselibpqcompat") ? `${url}&uselibpqcompat=true` : url;
}

export function openPool(url: string, connections: number): pg.Pool {
  const types = new pg.TypeOverrides();
  // Our bigints are times and counts, which a number holds exactly.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: withPsqlSslMode(url),
    application_name: "one-more-roll",
    max: connections,
    types,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 5000,
    // PgBouncer refuses these as startup parameters, so they are set once connected.
    onConnect: (client) => client.query(SET_TIMEOUTS),
  });
  // A lost connection fails the query that needed it. Without a listener, its event would end the process.
  return pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
}

export function openPostgres(pool: pg.Pool): Db {
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

/** In another encoding, one name that cannot be stored would fail a whole room's commit. */
export async function checkEncoding(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ server_encoding: string }>("show server_encoding");
  const encoding = rows[0]?.server_encoding;
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new Refusal<"bad-store">("bad-store", `The database's encoding is ${encoding}, but it must be UTF8.`);
}

/** The schema on the search path that has our tables, or undefined in a database that has none. */
export async function schemaOfTables(db: Db): Promise<string | undefined> {
  const { rows } = await sql<{ nspname: string }>`
    select nspname from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where pg_class.oid = to_regclass('room_log')`.execute(db);
  return rows[0]?.nspname;
}
