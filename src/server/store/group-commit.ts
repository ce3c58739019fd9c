import { setImmediate as nextTurn } from "node:timers/promises";
import { CompiledQuery, type Kysely } from "kysely";
import type { Tables } from "./schema.ts";

type LogRow = readonly [room: string, seq: number, entries: string];

interface Waiting {
  readonly row: LogRow;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/** The rows come as one JSON list, so any number take one prepared statement and one trip to the database's thread. */
const INSERT_ROWS = `insert into room_log (room, seq, entries)
  select value ->> 0, value ->> 1, value ->> 2 from json_each(?) where true
  on conflict do nothing returning room, seq`;

/** Adds rows to the embedded database's logs. All rooms that are waiting share one commit, and one wait for the disk. */
export class GroupCommit {
  readonly #db: Kysely<Tables>;
  readonly #waiting: Waiting[] = [];
  #working: Promise<void> | undefined;

  constructor(db: Kysely<Tables>) {
    this.#db = db;
  }

  /** True once the row is on the disk; false if its place in the log has been taken. */
  insert(row: LogRow): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row, resolve, reject });
      this.#working ??= this.#work();
    });
  }

  async #work(): Promise<void> {
    await nextTurn();
    while (this.#waiting.length > 0) await this.#commit(this.#waiting.splice(0));
    this.#working = undefined;
  }

  async #commit(group: readonly Waiting[]): Promise<void> {
    try {
      const query = CompiledQuery.raw(INSERT_ROWS, [JSON.stringify(group.map(({ row }) => row))]);
      const { rows } = await this.#db.executeQuery<{ room: string; seq: number }>(query);
      const stored = new Set(rows.map(({ room, seq }) => `${room}/${seq}`));
      for (const { row, resolve } of group) resolve(stored.delete(`${row[0]}/${row[1]}`));
    } catch (error) {
      // A room that has just been deleted must not fail the others.
      const retryAlone =
        group.length > 1 && (error as { code?: string }).code === "SQLITE_CONSTRAINT_FOREIGNKEY";
      for (const waiting of group) {
        if (retryAlone) await this.#commit([waiting]);
        else waiting.reject(error);
      }
    }
  }
}
