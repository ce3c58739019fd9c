import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Kysely, SqliteAdapter, type SqliteDatabase, SqliteDialect } from "kysely";
import Database from "libsql";
import { Refusal } from "../../engine/refusal.ts";
import type { Tables } from "./schema.ts";

export const DATABASE_FILE = "one-more-roll.db";
const LOCK_FILE = "server.lock";

/** SQLite can change its schema inside a transaction, so a crash cannot leave half a migration. */
class AtomicMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class LibsqlDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new AtomicMigrations();
  }
}

/** libsql frees a statement only when the garbage collector gets to it, so each is prepared once and kept. */
function withKeptStatements(database: Database.Database): SqliteDatabase {
  const statements = new Map<string, ReturnType<SqliteDatabase["prepare"]>>();
  return {
    close: () => database.close(),
    prepare(sql): ReturnType<SqliteDatabase["prepare"]> {
      // Taking the write lock at once lets a transaction wait for another process, rather than fail.
      const statement = statements.get(sql) ?? database.prepare(sql === "begin" ? "begin immediate" : sql);
      statements.set(sql, statement);
      return statement;
    },
  };
}

function openFile(folder: string, name: string): Database.Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return new Database(join(folder, name));
}

/**
 * Keeps a second server off the folder, where it would not hear of the first one's moves. The claim is an
 * open transaction on an empty database, so the system drops it however the process ends. Gives the way to let go.
 */
export function claimFolder(folder: string): () => void {
  const lock = openFile(folder, LOCK_FILE);
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error;
    throw new Refusal<"bad-store">(
      "bad-store",
      `A server is already using the database in "${folder}". Stop it first, or choose another folder with --data. Servers can share only a PostgreSQL database.`,
    );
  }
  return () => lock.close();
}

export function openEmbedded(folder: string): Kysely<Tables> {
  const database = openFile(folder, DATABASE_FILE);
  // FULL puts every commit on the disk before it is acknowledged. secure_delete overwrites deleted names.
  for (const pragma of [
    "busy_timeout = 5000",
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
    "secure_delete = ON",
  ]) {
    database.exec(`PRAGMA ${pragma}`);
  }
  return new Kysely<Tables>({ dialect: new LibsqlDialect({ database: withKeptStatements(database) }) });
}
