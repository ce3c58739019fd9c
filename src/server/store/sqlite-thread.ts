import { Worker } from "node:worker_threads";
import type { CompiledQuery, DatabaseConnection, QueryResult } from "kysely";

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
