import { type Dialect, type Driver, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from "kysely";
import { type SqliteSetup, SqliteThread } from "./sqlite-thread.ts";

/** SQLite can change its schema inside a transaction, so a crash cannot leave half a migration. */
class AtomicMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

async function run(thread: SqliteThread, sql: string): Promise<void> {
  await thread.executeQuery({ sql, parameters: [] });
}

/** Lends one connection to each caller in turn, and opens another once it has ended. */
function threadDriver(setup: SqliteSetup): Driver {
  let current: SqliteThread | undefined;
  let lastTurn: Promise<void> = Promise.resolve();
  let endTurn: (() => void) | undefined;
  return {
    init: () => Promise.resolve(),
    acquireConnection(): Promise<SqliteThread> {
      const earlier = lastTurn;
      let end: () => void;
      lastTurn = new Promise((resolve) => {
        end = resolve;
      });
      const acquired = earlier.then(() => {
        endTurn = end;
        if (!current?.isOpen) current = new SqliteThread(setup);
        return current;
      });
      // A thread that could not be started must not keep the turn.
      acquired.catch(() => end());
      return acquired;
    },
    releaseConnection: async () => endTurn?.(),
    // Taking the write lock at once lets a transaction wait for another process, rather than fail.
    beginTransaction: (thread: SqliteThread) => run(thread, "begin immediate"),
    commitTransaction: (thread: SqliteThread) => run(thread, "commit"),
    rollbackTransaction: async (thread: SqliteThread) =>
      thread.isOpen ? run(thread, "rollback") : undefined,
    destroy: () => lastTurn.then(() => current?.close()),
  };
}

export function sqliteDialect(setup: SqliteSetup): Dialect {
  return {
    createDriver: () => threadDriver(setup),
    createAdapter: () => new AtomicMigrations(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
