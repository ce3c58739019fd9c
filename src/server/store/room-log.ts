import { setImmediate as nextTurn } from "node:timers/promises";
import type { CompiledQuery, Kysely } from "kysely";
import type { Entry, Opening } from "../../room/entries.ts";
import type { Tables } from "./schema.ts";
import { addScore, type Score } from "./scores.ts";

/** Entries that are committed together, as row `seq` of a room's log. Row 0 is the opening. */
export interface Batch {
  readonly room: string;
  readonly seq: number;
  readonly entries: readonly Entry[];
  readonly activeAt?: number | undefined;
  /** A ranked game's result, stored with the move that ended it or not at all. */
  readonly score?: Score | undefined;
}

interface Waiting {
  readonly batch: Batch;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/** What it takes to follow one room's log and add to it. */
export type LogAccess = Pick<RoomLog, "read" | "append">;

/** Each of these is one statement, which must stay short and within a database's limit on parameters. */
const ROOMS_CHECKED_AT_ONCE = 1000;
const ROOMS_DELETED_AT_ONCE = 50;

/** A single statement is a transaction already, and is cheaper without a "begin" and a "commit". */
function isOneStatement(group: readonly Waiting[]): boolean {
  return group.length === 1 && group.every(({ batch }) => batch.activeAt === undefined && !batch.score);
}

async function readRows(db: Kysely<Tables>, room: string, seq: number): Promise<(Opening | Entry)[][]> {
  const rows = await db
    .selectFrom("room_log")
    .select("entries")
    .where("room", "=", room)
    .where("seq", ">=", seq)
    .orderBy("seq")
    .execute();
  return rows.map(({ entries }) => JSON.parse(entries) as (Opening | Entry)[]);
}

/** Every room's log. */
export class RoomLog {
  readonly #db: Kysely<Tables>;
  /** Runs for every commit, so it is compiled once. Its parameters are the room, the seq and the entries. */
  readonly #insertRow: CompiledQuery;
  readonly #groupCommits: boolean;
  readonly #waiting: Waiting[] = [];

  constructor(db: Kysely<Tables>, { groupCommits }: { groupCommits: boolean }) {
    this.#groupCommits = groupCommits;
    this.#db = db;
    this.#insertRow = db
      .insertInto("room_log")
      .values({ room: "", seq: 0, entries: "" })
      .onConflict((conflict) => conflict.doNothing())
      .compile();
  }

  /** Gives the room's code: that of an earlier room if this host has asked before, and undefined if the code is taken. */
  async create(opening: Opening): Promise<string | undefined> {
    const { code, hostHash, at, ranking } = opening;
    return this.#db.transaction().execute(async (db) => {
      const { numInsertedOrUpdatedRows } = await db
        .insertInto("rooms")
        .values({ code, ranked: ranking ? 1 : 0, host_hash: hostHash, active_at: at })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (numInsertedOrUpdatedRows) await this.#insert(db, code, 0, [opening]);
      return (
        await db.selectFrom("rooms").select("code").where("host_hash", "=", hostHash).executeTakeFirst()
      )?.code;
    });
  }

  /** The log's rows from `seq` on. */
  read(room: string, seq: number): Promise<(Opening | Entry)[][]> {
    return readRows(this.#db, room, seq);
  }

  /** True once the batch is on the disk; false if another writer took its place first. */
  append(batch: Batch): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (!this.#groupCommits) void this.#commit([{ batch, resolve, reject }]);
      else if (this.#waiting.push({ batch, resolve, reject }) === 1)
        setImmediate(() => void this.#commit(this.#waiting.splice(0)));
    });
  }

  /** Runs the work in one transaction, while any other server that does the same for this room waits. */
  exclusively<Result>(room: string, work: (log: LogAccess) => Promise<Result>): Promise<Result> {
    return this.#db.transaction().execute(async (db) => {
      await db
        .updateTable("rooms")
        .set({ ranked: (row) => row.ref("ranked") })
        .where("code", "=", room)
        .execute();
      return work({
        read: (code, seq) => readRows(db, code, seq),
        append: (batch) => this.#write(db, batch),
      });
    });
  }

  /** How many rows each log has. A room that is gone is left out. */
  async lengths(rooms: readonly string[]): Promise<Map<string, number>> {
    const lengths = new Map<string, number>();
    for (let from = 0; from < rooms.length; from += ROOMS_CHECKED_AT_ONCE) {
      const rows = await this.#db
        .selectFrom("rooms")
        .select((row) => [
          "code",
          row
            .selectFrom("room_log")
            .select("seq")
            .whereRef("room", "=", "code")
            .orderBy("seq", "desc")
            .limit(1)
            .as("last"),
        ])
        .where("code", "in", rooms.slice(from, from + ROOMS_CHECKED_AT_ONCE))
        .execute();
      for (const { code, last } of rows) lengths.set(code, (last ?? 0) + 1);
    }
    return lengths;
  }

  async delete(room: string): Promise<void> {
    await this.#db.deleteFrom("rooms").where("code", "=", room).execute();
  }

  /** Deletes rooms that nobody has used since `time`, and gives their codes. */
  async deleteIdle(ranked: boolean, time: number): Promise<string[]> {
    const idle = this.#db
      .selectFrom("rooms")
      .select("code")
      .where("ranked", "=", Number(ranked))
      .where("active_at", "<", time)
      .limit(ROOMS_DELETED_AT_ONCE);
    const codes: string[] = [];
    for (;;) {
      const rows = await this.#db.deleteFrom("rooms").where("code", "in", idle).returning("code").execute();
      codes.push(...rows.map(({ code }) => code));
      if (rows.length < ROOMS_DELETED_AT_ONCE) return codes;
      // The embedded database works on this thread, so rooms in play get a turn.
      await nextTurn();
    }
  }

  async countActive(ranked: boolean, since: number): Promise<number> {
    const { count } = await this.#db
      .selectFrom("rooms")
      .select((row) => row.fn.countAll().as("count"))
      .where("ranked", "=", Number(ranked))
      .where("active_at", ">=", since)
      .executeTakeFirstOrThrow();
    return Number(count);
  }

  /** False if that place in the log has been taken. */
  async #insert(
    db: Kysely<Tables>,
    room: string,
    seq: number,
    entries: readonly (Opening | Entry)[],
  ): Promise<boolean> {
    const parameters = [room, seq, JSON.stringify(entries)];
    return Boolean((await db.executeQuery({ ...this.#insertRow, parameters })).numAffectedRows);
  }

  async #write(db: Kysely<Tables>, { room, seq, entries, activeAt, score }: Batch): Promise<boolean> {
    // The room's row is taken before the log's, as `exclusively` takes them, or the two could deadlock.
    if (activeAt !== undefined)
      await db.updateTable("rooms").set({ active_at: activeAt }).where("code", "=", room).execute();
    const stored = await this.#insert(db, room, seq, entries);
    if (stored && score) await addScore(db, score);
    return stored;
  }

  /** All rooms that are waiting share one transaction, and so one wait for the disk. */
  async #commit(group: readonly Waiting[]): Promise<void> {
    const writeAll = async (db: Kysely<Tables>): Promise<boolean[]> => {
      const outcomes: boolean[] = [];
      for (const { batch } of group) outcomes.push(await this.#write(db, batch));
      return outcomes;
    };
    try {
      const outcomes = await (isOneStatement(group)
        ? writeAll(this.#db)
        : this.#db.transaction().execute(writeAll));
      for (const [index, { resolve }] of group.entries()) resolve(outcomes[index] === true);
    } catch (error) {
      // One room's trouble, such as having just been deleted, must not fail the others.
      for (const waiting of group) {
        if (group.length === 1) waiting.reject(error);
        else await this.#commit([waiting]);
      }
    }
  }
}
