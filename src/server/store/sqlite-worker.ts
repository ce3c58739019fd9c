// One connection to the embedded database. libsql blocks on locks and on the disk, so it has a thread of its own.
import { parentPort, workerData } from "node:worker_threads";
import Database from "libsql";
import type { SqliteReply, SqliteRequest, SqliteSetup } from "./sqlite-thread.ts";

const { file, pragmas }: SqliteSetup = workerData;
/** libsql frees a statement only when the garbage collector gets to it, so each is prepared once and kept. */
const statements = new Map<string, Database.Statement>();
let database: Database.Database | undefined;

function open(): Database.Database {
  const opened = new Database(file);
  for (const pragma of pragmas) opened.exec(`pragma ${pragma}`);
  return opened;
}

function execute({ sql, parameters }: SqliteRequest): SqliteReply {
  try {
    database ??= open();
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return statement.reader
      ? { rows: statement.all(parameters) }
      : { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  } catch (error) {
    // An Error loses its code on the way between threads.
    const { message, code } = error as Error & { code?: string };
    return { failure: { message, code } };
  }
}

// libsql's own `close` leaves the file open while any statement is alive. The end of the thread closes both.
parentPort?.on("message", (request: SqliteRequest | "close") =>
  request === "close" ? parentPort?.close() : parentPort?.postMessage(execute(request)),
);
