// The two real stores, with a way into every statement that a server in this process sends them.
import { copyFileSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "libsql";
import pg from "pg";
import { SqliteThread } from "../../src/server/store/sqlite-thread.ts";
import type { StoreOptions } from "../../src/server/store/store-options.ts";
import { DATABASE_FILE } from "../../src/server/store/store-options.ts";

/** A statement on its way to the store. */
export interface Call {
  readonly sql: string;
  run(): Promise<unknown>;
  /** Runs it while another connection holds a real lock, if one can be had. */
  runWhileLocked(): Promise<unknown>;
  /** Has the database itself report a full disk on this connection. */
  failAsFull(): Promise<unknown>;
  disconnect(): Promise<void>;
}

export type Intercept = (call: Call) => Promise<unknown>;

export interface Target {
  readonly options: StoreOptions;
  /** Leaves the store as SIGKILL would. `running` settles once the statements under way have ended. */
  kill(running: Promise<unknown>): Promise<void>;
  close(): Promise<void>;
}

export function embeddedTarget(intercept: Intercept): Target {
  const root = mkdtempSync(join(tmpdir(), "one-more-roll-faults-"));
  const options = { data: mkdtempSync(join(root, "data-")) };
  const { send } = SqliteThread.prototype;

  SqliteThread.prototype.send = function (request): ReturnType<typeof send> {
    const run = (): Promise<unknown> => send.call(this, request);
    const raw = (sql: string): Promise<unknown> => send.call(this, { sql, parameters: [] });
    return intercept({
      sql: request.sql,
      run,
      async runWhileLocked(): Promise<unknown> {
        await raw("pragma busy_timeout = 1");
        const viewer = new Database(join(options.data, DATABASE_FILE));
        // This fails if the server has the lock already.
        await Promise.allSettled([(async () => viewer.exec("begin immediate"))()]);
        const outcome = run().finally(() => viewer.close());
        await Promise.allSettled([outcome]);
        await raw("pragma busy_timeout = 5000");
        return outcome;
      },
      failAsFull: () =>
        raw("pragma max_page_count = 1").then(() => raw("create table filler as select zeroblob(1e8)")),
      disconnect: () => this.close(),
    }) as ReturnType<typeof send>;
  };

  return {
    options,
    // The next server gets a copy of the files as they stand, so closing the old connections can commit nothing.
    async kill(running): Promise<void> {
      await running;
      const old = options.data;
      for (const name of readdirSync(root))
        if (join(root, name) !== old) rmSync(join(root, name), { recursive: true });
      options.data = mkdtempSync(join(root, "data-"));
      // The log goes first: a connection that is closing may be moving it into the database file, and removing it.
      for (const name of [`${DATABASE_FILE}-wal`, DATABASE_FILE]) {
        try {
          copyFileSync(join(old, name), join(options.data, name));
        } catch (error) {
          if ((error as { code?: string }).code !== "ENOENT") throw error;
        }
      }
    },
    async close(): Promise<void> {
      SqliteThread.prototype.send = send;
      rmSync(root, { recursive: true });
    },
  };
}

export async function postgresTarget(databaseUrl: string, intercept: Intercept): Promise<Target> {
  const viewer = new pg.Client(databaseUrl);
  await viewer.connect();
  const clients = new Set<pg.Client>();
  const { query } = pg.Client.prototype;
  const disconnect = (client: pg.Client): void => void client.connection.stream.destroy();

  function intercepted(this: pg.Client, ...args: unknown[]): unknown {
    const run = (): Promise<unknown> => Reflect.apply(query, this, args);
    const raw = (text: string): Promise<unknown> => Reflect.apply(query, this, [text]);
    const [sql, parameters, callback] = args;
    // Only the store's own statements have this form.
    if (typeof sql !== "string" || !Array.isArray(parameters) || callback) return run();
    clients.add(this);
    return intercept({
      sql,
      run,
      async runWhileLocked(): Promise<unknown> {
        const table = /(?:into|from|update) ("\w+")/.exec(sql)?.[1];
        if (!table) return run();
        await raw("set lock_timeout = 1");
        // This fails if the server has a lock on the table already.
        await Promise.allSettled([viewer.query(`begin; lock table ${table} nowait`)]);
        return run().finally(() => Promise.allSettled([viewer.query("rollback"), raw("reset lock_timeout")]));
      },
      failAsFull: () => raw("do $$ begin raise disk_full; end $$"),
      disconnect: async () => disconnect(this),
    });
  }
  pg.Client.prototype.query = intercepted as typeof query;

  return {
    options: { data: "", databaseUrl },
    async kill(): Promise<void> {
      clients.forEach(disconnect);
      clients.clear();
    },
    close(): Promise<void> {
      pg.Client.prototype.query = query;
      return viewer.end();
    },
  };
}
