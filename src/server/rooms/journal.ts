import { randomHex } from "../../engine/dice.ts";
import { Refusal } from "../../engine/refusal.ts";
import { at } from "../../engine/seats.ts";
import { findGame } from "../../games/catalogue.ts";
import { type Entry, LOG_FORMAT, type Opening } from "../../room/entries.ts";
import { applyEntry, openRoom } from "../../room/room.ts";
import type { Room } from "../../room/room-state.ts";
import { recordOf } from "../../room/views.ts";
import type { LogAccess } from "../store/room-log.ts";
import type { Score } from "../store/scores.ts";
import type { Services } from "./services.ts";

const ACTIVITY_GRAIN_MS = 60_000;
/** Half of the shortest time for which an unused room is kept. */
const KEEP_ALIVE_MS = 12 * 3_600_000;

/** What some work needs: the room in memory, which may lag behind other servers; the latest room; or to change it. */
export type Need = "cached" | "read" | "write";

/** Work may be run again. `loaded` is true if the room had to be read first: after a start, a failure or idleness. */
type Work<Result> = (room: Room, loaded: boolean) => Result;

type Done<Result> = { readonly room: Room; readonly result: Result } | "no-room";

/** One room's log, and the state that replaying it gives. That state is a cache, which is dropped after any failure. */
export class Journal {
  /** Known once the room has been loaded, and kept when it is dropped. */
  hostHash: string | undefined;
  readonly #services: Services;
  readonly #code: string;
  #room: Room | undefined;
  #nextSeq = 0;
  #unsaved: Entry[] = [];
  #savedActivity = 0;
  #wasOver = false;
  #stale = false;
  /** Something has been written that other servers have yet to be told of. */
  #unannounced = false;
  /** Another server writes to this log too. Losing a race costs a replay of it all, so from then on they take turns. */
  #contended = false;

  constructor(services: Services, code: string) {
    this.#services = services;
    this.#code = code;
  }

  get cached(): Room | undefined {
    return this.#room;
  }

  /** How many rows of the log this server has. */
  get length(): number {
    return this.#nextSeq;
  }

  /** The log may have changed, so it is read before the next work. */
  markStale(): void {
    this.#stale = true;
  }

  /** Runs the work on the room, and resolves once all that it wrote is on the disk. */
  async update<Result>(need: Need, work: Work<Result>): Promise<Done<Result>> {
    const { log, cluster } = this.#services;
    const loaded = !this.#room;
    try {
      for (;;) {
        const takesTurns = this.#contended && need === "write";
        const reads = !this.#room || (this.#stale && !takesTurns);
        if (reads) await this.#catchUp(log);
        const attempt = (access: LogAccess, mustConfirm: boolean): Promise<Done<Result> | undefined> =>
          this.#attempt(access, mustConfirm, (room) => work(room, loaded));
        const done = await (takesTurns
          ? log.exclusively(this.#code, (locked) => this.#catchUp(locked).then(() => attempt(locked, false)))
          : attempt(log, cluster !== undefined && need !== "cached" && !reads));
        if (done) return done;
      }
    } catch (error) {
      this.#forget();
      throw error;
    } finally {
      if (this.#unannounced) cluster?.tell("changed", this.#code);
      this.#unannounced = false;
    }
  }

  /** Keeps the room from expiring, though nobody has done anything in it. */
  async keepAlive(now: number): Promise<void> {
    if (now - this.#savedActivity < KEEP_ALIVE_MS) return;
    await this.#services.log.markActive(this.#code, now);
    this.#savedActivity = now;
  }

  /** Applies an entry at once, or refuses it. Only work that `update` is running may call this. */
  write(room: Room, entry: Entry): void {
    applyEntry(room, entry);
    this.#unsaved.push(entry);
  }

  /** Undefined if another server had written first, in which case nothing was stored. */
  async #attempt<Result>(
    log: LogAccess,
    mustConfirm: boolean,
    work: (room: Room) => Result,
  ): Promise<Done<Result> | undefined> {
    const room = this.#room;
    if (!room) return "no-room";
    const result = work(room);
    // A commit proves that the room was up to date. A refusal or an answer has no such proof.
    const isCurrent =
      this.#unsaved.length > 0 ? await this.#commit(log, room) : !mustConfirm || !(await this.#catchUp(log));
    return isCurrent ? { room, result } : undefined;
  }

  /** Applies any new rows of the log. False if there were none, and the room still exists. */
  async #catchUp(log: LogAccess): Promise<boolean> {
    this.#stale = false;
    // Reading the last known row again shows whether the room still exists.
    const known = this.#room ? 1 : 0;
    const rows = await log.read(this.#code, this.#nextSeq - known);
    if (rows.length === 0) this.#forget();
    if (known && rows.length > known) this.#contended = true;
    for (const row of rows.slice(known)) {
      for (const entry of row) this.#replay(entry);
      this.#nextSeq++;
    }
    this.#wasOver = this.#room?.games.at(-1)?.match.over ?? false;
    return rows.length !== known;
  }

  async #commit(log: LogAccess, room: Room): Promise<boolean> {
    const activeAt = room.activeAt - this.#savedActivity >= ACTIVITY_GRAIN_MS ? room.activeAt : undefined;
    const stored = await log.append({
      room: this.#code,
      seq: this.#nextSeq,
      entries: this.#unsaved.splice(0),
      activeAt,
      score: this.#newScore(room),
    });
    if (stored) {
      this.#nextSeq++;
      this.#savedActivity = activeAt ?? this.#savedActivity;
      this.#unannounced = true;
    } else {
      this.#contended = true;
      this.#forget();
    }
    return stored;
  }

  #forget(): void {
    this.#room = undefined;
    this.#nextSeq = 0;
    this.#unsaved = [];
    this.#savedActivity = 0;
  }

  #replay(entry: Opening | Entry): void {
    if (entry.type !== "open") {
      if (!this.#room) throw new Error("A room's log does not begin with its opening.");
      applyEntry(this.#room, entry);
    } else if (entry.format > LOG_FORMAT) {
      throw new Refusal("newer-format", "This room was opened by a newer version of the server.");
    } else {
      this.#room = openRoom(entry, findGame);
      this.hostHash = entry.hostHash;
    }
  }

  #newScore(room: Room): Score | undefined {
    const { ranking } = room.opening;
    const match = room.games.at(-1)?.match;
    if (!ranking || !match?.over || this.#wasOver) return undefined;
    this.#wasOver = true;
    const { random, now } = this.#services;
    return {
      ...ranking,
      id: randomHex(random, 8),
      total: at(match.totals, 0),
      finishedAt: now(),
      record: recordOf(room, "host"),
    };
  }
}
