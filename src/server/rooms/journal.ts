import { randomHex } from "../../engine/dice.ts";
import { Refusal } from "../../engine/refusal.ts";
import { at } from "../../engine/seats.ts";
import { type Entry, LOG_FORMAT, type Opening } from "../../room/entries.ts";
import { applyEntry, openRoom } from "../../room/room.ts";
import type { Room } from "../../room/room-state.ts";
import { recordOf } from "../../room/views.ts";
import type { Score } from "../store/scores.ts";
import type { Services } from "./services.ts";

const ACTIVITY_GRAIN_MS = 60_000;

/** One room's log, and the room that it adds up to. The room is only a cache: on any doubt it is dropped. */
export class Journal {
  readonly #services: Services;
  readonly #code: string;
  #room: Room | undefined;
  #nextSeq = 0;
  #unsaved: Entry[] = [];
  #savedActivity = 0;
  #wasOver = false;

  constructor(services: Services, code: string) {
    this.#services = services;
    this.#code = code;
  }

  get cached(): Room | undefined {
    return this.#room;
  }

  /** Applies whatever the log has gained. Undefined if there is no such room. */
  async catchUp(): Promise<Room | undefined> {
    // Reading the last known row again shows whether the room still exists.
    const known = this.#room ? 1 : 0;
    const rows = await this.#services.log.read(this.#code, this.#nextSeq - known);
    if (rows.length === 0) this.forget();
    for (const row of rows.slice(known)) {
      for (const entry of row) this.#replay(entry);
      this.#nextSeq++;
    }
    this.#wasOver = this.#room?.games.at(-1)?.match.over ?? false;
    return this.#room;
  }

  /** Applies an entry at once, or refuses it. It is not safe until `commit` says so. */
  write(room: Room, entry: Entry): void {
    applyEntry(room, entry);
    this.#unsaved.push(entry);
  }

  /** False if another server wrote first, in which case nothing was stored. */
  async commit(room: Room): Promise<boolean> {
    const entries = this.#unsaved.splice(0);
    if (entries.length === 0) return true;
    const activeAt = room.activeAt - this.#savedActivity >= ACTIVITY_GRAIN_MS ? room.activeAt : undefined;
    const stored = await this.#services.log.append({
      room: this.#code,
      seq: this.#nextSeq,
      entries,
      activeAt,
      score: this.#newScore(room),
    });
    this.#nextSeq++;
    this.#savedActivity = activeAt ?? this.#savedActivity;
    if (!stored) this.forget();
    return stored;
  }

  forget(): void {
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
      this.#room = openRoom(entry);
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
