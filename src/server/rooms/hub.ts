import { randomHex } from "../../engine/dice.ts";
import { newCode } from "../../room/codes.ts";
import { LOG_FORMAT, type Opening } from "../../room/entries.ts";
import { refusal } from "../../room/refusal.ts";
import { openRoom } from "../../room/room.ts";
import { DAY_MS } from "../store/periods.ts";
import { CodeGuard } from "./code-guard.ts";
import { Allowance, type Limits } from "./limits.ts";
import { LiveRoom } from "./live-room.ts";
import type { Services } from "./services.ts";

const IN_USE_MS = 15 * 60_000;
const UNLOAD_AFTER_MS = 60_000;
const SWEEP_MS = 30_000;
/** Nobody types a ranked room's code, so it can be long enough never to be met by chance. */
const RANKED_CODE_LENGTH = 24;

export type NewRoom = Pick<Opening, "hostHash" | "game" | "rules" | "settings" | "ranking">;

/** The rooms that this server has in memory, and the opening and expiry of all. */
export class Hub {
  readonly services: Services;
  readonly limits: Limits;
  readonly codeGuard: CodeGuard;
  readonly #rooms = new Map<string, LiveRoom>();
  readonly #openings: Readonly<Record<"room" | "ranked", Allowance>>;
  readonly #sweeper: NodeJS.Timeout;

  constructor(services: Services, limits: Limits) {
    this.services = services;
    this.limits = limits;
    this.codeGuard = new CodeGuard(new Allowance(limits.wrongCodesPerMinute));
    this.#openings = {
      room: new Allowance(limits.roomsPerMinute),
      ranked: new Allowance(limits.rankedGamesPerMinute),
    };
    this.#sweeper = setInterval(
      () =>
        this.sweep().catch((error: unknown) =>
          services.logger.error({ err: error }, "idle rooms could not be deleted"),
        ),
      SWEEP_MS,
    );
  }

  room(code: string): LiveRoom {
    const known = this.#rooms.get(code);
    if (known) return known;
    const room: LiveRoom = new LiveRoom(this.services, code, () => this.#unload(code, room));
    this.#rooms.set(code, room);
    return room;
  }

  /** Gives the new room's code. */
  async open(wanted: NewRoom, address: string): Promise<string> {
    const { log, random, now } = this.services;
    const ranked = wanted.ranking !== undefined;
    const draft = (): Opening => ({
      ...wanted,
      type: "open",
      format: LOG_FORMAT,
      at: now(),
      code: newCode(random, ranked ? RANKED_CODE_LENGTH : undefined),
      secret: randomHex(random, 32),
    });
    // Bad rules are refused here, before anything is stored.
    openRoom(draft());
    if (!(await this.#openings[ranked ? "ranked" : "room"].spend(address))) {
      throw refusal(
        "slow-down",
        "Too many games have been opened from this network. Wait a minute, then try again.",
      );
    }
    if (
      (await log.countActive(ranked, now() - IN_USE_MS)) >=
      (ranked ? this.limits.maxRankedGames : this.limits.maxRooms)
    ) {
      throw refusal("server-full", "This server is as busy as it can be. Try again in a few minutes.");
    }
    let code: string | undefined;
    while (!code) code = await log.create(draft());
    return code;
  }

  async delete(code: string): Promise<void> {
    await this.services.log.delete(code);
    this.#rooms.get(code)?.catchUp();
  }

  /** Frees the memory of idle rooms, and deletes expired ones. */
  async sweep(): Promise<void> {
    const { log, now } = this.services;
    for (const [code, room] of this.#rooms)
      if (room.isIdleSince(now() - UNLOAD_AFTER_MS)) this.#unload(code, room);
    const expired = [
      ...(await log.deleteIdle(false, now() - this.limits.keepDays * DAY_MS)),
      ...(await log.deleteIdle(true, now() - DAY_MS)),
    ];
    for (const code of expired) this.#rooms.get(code)?.catchUp();
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    await Promise.all([...this.#rooms.values()].map((room) => room.close()));
  }

  #unload(code: string, room: LiveRoom): void {
    void room.close();
    if (this.#rooms.get(code) !== room) return;
    this.#rooms.delete(code);
    this.codeGuard.forget(code);
  }
}
