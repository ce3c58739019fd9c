import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../../engine/refusal.ts";
import { agendaOf } from "../../room/agenda.ts";
import { noRoom, refusal } from "../../room/refusal.ts";
import type { Room } from "../../room/room-state.ts";
import type { Problem } from "../../solver/solutions.ts";
import { type Attendee, Audience } from "./audience.ts";
import { doWhatIsDue, type Write, wakeIfOverslept } from "./chores.ts";
import { Journal } from "./journal.ts";
import type { Services } from "./services.ts";
import { solveInWorker } from "./solver.ts";

export interface Job<Result> {
  /** May be run again, on a fresh room, if another server gets in first. */
  change?(room: Room, write: Write): void;
  /** Runs once the change is on the disk. */
  answer(room: Room): Result;
  /** Can wait a moment for others to share its commit. */
  readonly patient?: boolean;
  /** Must not overtake a computer whose choice came due earlier in the same batch. */
  readonly afterChores?: boolean;
}

interface Queued extends Job<unknown> {
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const GATHER_MS = 4;
const RETRY_MS = 1000;
/** A reload or a brief drop of the network is not worth telling the class about. */
const HOST_GRACE_MS = 3000;

const STILL_SOLVING = refusal(
  "unavailable",
  "The Expert is still working out perfect play. Try again in a moment.",
);

/** Runs one room on this server: jobs are applied in batches, committed, and only then answered and broadcast. */
export class LiveRoom {
  readonly audience: Audience;
  readonly #services: Services;
  readonly #journal: Journal;
  readonly #onGone: () => void;
  readonly #queue: Queued[] = [];
  #working: Promise<void> | undefined;
  #solving: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #timerAt = Number.POSITIVE_INFINITY;
  /** When this server may say that the host has gone, if it has not seen them by then. */
  #hostDueBy: number | undefined;
  #behind = true;
  #closed = false;
  #usedAt: number;

  constructor(services: Services, code: string, onGone: () => void) {
    this.#services = services;
    this.#journal = new Journal(services, code);
    this.#onGone = onGone;
    this.#usedAt = services.now();
    this.#hostDueBy = services.now() + HOST_GRACE_MS;
    this.audience = new Audience(services, code, () => this.nudge());
  }

  /** Nobody is here, and nothing has been asked of it since `time`. */
  isIdleSince(time: number): boolean {
    return this.audience.size === 0 && !this.#working && this.#usedAt < time;
  }

  run<Result>(job: Job<Result>): Promise<Result> {
    this.#usedAt = this.#services.now();
    return this.#enqueue(job);
  }

  /**
   * Does whatever has come due. A failure is logged where it happens, and tried again. This is not use,
   * or a timer could keep an abandoned room playing for ever.
   */
  nudge(): void {
    if (!this.#closed) this.#enqueue({ answer: () => undefined }).catch(() => undefined);
  }

  /** Another server may have written to the log. */
  catchUp(): void {
    this.#behind = true;
    this.nudge();
  }

  depart(attendee: Attendee): void {
    this.audience.remove(attendee);
    this.#usedAt = this.#services.now();
    if (attendee.tokenHash !== this.#journal.cached?.opening.hostHash) return;
    this.#hostDueBy = this.#services.now() + HOST_GRACE_MS;
    this.#wakeAt(this.#hostDueBy);
  }

  /** Finishes the work in hand, and starts no more by itself. */
  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await this.#working;
  }

  #enqueue<Result>(job: Job<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ resolve, reject, ...job });
      this.#working ??= this.#work();
    });
  }

  async #work(): Promise<void> {
    while (this.#queue.length > 0) {
      await (this.#queue.every(({ patient }) => patient) ? sleep(GATHER_MS) : undefined);
      const jobs = this.#queue.splice(0);
      try {
        while (!(await this.#attempt(jobs)));
      } catch (error) {
        this.#journal.forget();
        this.#services.logger.error({ err: error }, "a room could not be read or written");
        const failure = refusal(
          "unavailable",
          "The server could not store that. Nothing has changed, so try again.",
        );
        for (const job of jobs) job.reject(failure);
        if (this.audience.size > 0) this.#wakeAt(this.#services.now() + RETRY_MS);
      }
    }
    this.#working = undefined;
  }

  /** False if another server wrote first, and the jobs must be tried again. */
  async #attempt(jobs: readonly Queued[]): Promise<boolean> {
    const loading = !this.#journal.cached;
    const mustRead = loading || this.#behind;
    this.#behind = false;
    const room = mustRead ? await this.#journal.catchUp() : this.#journal.cached;
    if (!room) {
      this.audience.closeAll({ code: "no-room", message: "The host has closed this room." });
      for (const job of jobs) job.reject(noRoom());
      this.#onGone();
      return true;
    }

    const now = this.#services.now();
    const write: Write = (happening) => this.#journal.write(room, { at: now, ...happening });
    if (loading) wakeIfOverslept(room, now, write);
    const doChores = (): Problem | undefined => doWhatIsDue(room, now, this.#services.random, write);
    const refusals = jobs.map((job) => {
      if (job.afterChores && doChores()) return STILL_SOLVING;
      return refusalOf(() => job.change?.(room, write));
    });
    const unsolved = doChores();
    this.#noteHost(room, now, write);
    if (!(await this.#journal.commit(room))) return false;

    this.audience.publish(room);
    jobs.forEach((job, index) => {
      const refused = refusals[index] ?? refusalOf(() => job.resolve(job.answer(room)));
      if (refused) job.reject(refused);
    });
    if (unsolved) this.#wakeWhenSolved(unsolved);
    const choreAt = unsolved ? undefined : agendaOf(room)?.at;
    this.#wakeAt(
      room.hostAway && this.#hostIsHere(room)
        ? now
        : Math.min(choreAt ?? Infinity, this.#hostDueBy ?? Infinity),
    );
    return true;
  }

  #wakeWhenSolved(problem: Problem): void {
    this.#solving ??= solveInWorker(problem)
      .then(
        () => this.nudge(),
        (error: unknown) => {
          this.#services.logger.error({ err: error }, "a game could not be solved");
          this.#wakeAt(this.#services.now() + RETRY_MS);
        },
      )
      .finally(() => {
        this.#solving = undefined;
      });
  }

  #hostIsHere({ opening }: Room): boolean {
    for (const { tokenHash } of this.audience.onlookers) if (tokenHash === opening.hostHash) return true;
    return false;
  }

  /** The host's presence is only news for the players: it never decides a move. */
  #noteHost(room: Room, now: number, write: Write): void {
    const overdue = this.#hostDueBy !== undefined && now >= this.#hostDueBy;
    if (overdue) this.#hostDueBy = undefined;
    if (room.opening.ranking || !(overdue || room.hostAway)) return;
    const away = !this.#hostIsHere(room);
    if (away !== room.hostAway) write({ type: "host-away", away });
  }

  /** Waking too soon is harmless, so the timer is only ever brought forward. */
  #wakeAt(time: number): void {
    if (this.#closed || time >= this.#timerAt) return;
    clearTimeout(this.#timer);
    this.#timerAt = time;
    this.#timer = setTimeout(
      () => {
        this.#timerAt = Number.POSITIVE_INFINITY;
        this.nudge();
      },
      Math.max(1, time - this.#services.now()),
    );
  }
}

/** Anything but a refusal may have left the room half changed, and is thrown on. */
function refusalOf(work: () => void): Error | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
