// A Kysely dialect that runs SQLite on a worker thread, so that a lock or a slow disk never stops the server.
import { Worker } from "node:worker_threads";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";

// A worker gets no TypeScript loader, so it is the built file even when this one is run from source.
const WORKER = new URL("../../../dist/server/store/sqlite-worker.js", import.meta.url);

export interface SqliteSetup {
  readonly file: string;
  readonly pragmas: readonly string[];
}

export type SqliteRequest = Pick<CompiledQuery, "sql" | "parameters">;

export type SqliteReply =
  | QueryResult<unknown>
  | { readonly failure: { readonly message: string; readonly code?: string | undefined } };

/**
 * A connection that runs one statement at a time on a worker thread, and ends with the first one that fails.
 *
 * libsql cannot reset a statement. One that met a lock stays active, and its connection then reports later writes
 * as done without committing them. Ending the thread is the only sure way to finalise it and to roll back.
 */
export class SqliteThread implements DatabaseConnection {
  isOpen = true;
  readonly #worker: Worker;
  readonly #exited: Promise<unknown>;
  #answer: ((reply: SqliteReply) => void) | undefined;

  constructor(setup: SqliteSetup) {
    const fail = (failure: Error): void => {
      this.isOpen = false;
      this.#answer?.({ failure });
    };
    this.#worker = new Worker(WORKER, { workerData: setup, execArgv: [] })
      .on("message", (reply: SqliteReply) => this.#answer?.(reply))
      .on("error", fail)
      .on("exit", () => fail(new Error("The database's thread has stopped.")));
    this.#exited = new Promise((resolve) => this.#worker.once("exit", resolve));
  }

  async executeQuery<Row>({ sql, parameters }: SqliteRequest): Promise<QueryResult<Row>> {
    try {
      return (await this.send({ sql, parameters })) as QueryResult<Row>;
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  streamQuery(): never {
    throw new Error("The embedded database does not stream rows.");
  }

  /** Runs a statement, and leaves the connection as it is if that fails. */
  async send(request: SqliteRequest): Promise<QueryResult<unknown>> {
    if (!this.isOpen) throw new Error("The connection to the database has ended.");
    const reply = await new Promise<SqliteReply>((resolve) => {
      this.#answer = resolve;
      this.#worker.postMessage(request);
    });
    if (!("failure" in reply)) return reply;
    throw Object.assign(new Error(reply.failure.message), { code: reply.failure.code });
  }

  async close(): Promise<void> {
    this.isOpen = false;
    this.#worker.postMessage("close");
    await this.#exited;
  }
}

/** Lends one connection to each caller in turn, and opens another once it has ended. */
function threadDriver(setup: SqliteSetup): Driver {
  let current: SqliteThread | undefined;
  /** The first caller has the connection, and the rest wait. */
  const callers: (() => void)[] = [];
  const waitForTurn = (): Promise<void> => new Promise((start) => callers.push(start) === 1 && start());
  async function endTurn(): Promise<void> {
    callers.shift();
    callers[0]?.();
  }
  async function run(thread: SqliteThread, sql: string): Promise<void> {
    await thread.executeQuery({ sql, parameters: [] });
  }
  return {
    init: () => Promise.resolve(),
    async acquireConnection(): Promise<SqliteThread> {
      await waitForTurn();
      try {
        if (!current?.isOpen) current = new SqliteThread(setup);
        return current;
      } catch (error) {
        await endTurn();
        throw error;
      }
    },
    releaseConnection: endTurn,
    // Taking the write lock at once lets a transaction wait for another process, rather than fail.
    beginTransaction: (thread: SqliteThread) => run(thread, "begin immediate"),
    commitTransaction: (thread: SqliteThread) => run(thread, "commit"),
    rollbackTransaction: async (thread: SqliteThread) =>
      thread.isOpen ? run(thread, "rollback") : undefined,
    destroy: () =>
      waitForTurn()
        .then(() => current?.close())
        .finally(endTurn),
  };
}

/** SQLite can change its schema inside a transaction, so a crash cannot leave half a migration. */
class AtomicMigrations extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(setup: SqliteSetup): Dialect {
  return {
    createDriver: () => threadDriver(setup),
    createAdapter: () => new AtomicMigrations(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
