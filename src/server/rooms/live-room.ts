import { setTimeout as sleep } from "node:timers/promises";
import type { Problem } from "../../analysis/solutions.ts";
import { Refusal } from "../../engine/refusal.ts";
import { nextTask } from "../../room/next-task.ts";
import { noRoom, refusal } from "../../room/refusal.ts";
import type { Room } from "../../room/room-state.ts";
import { type Attendee, Audience } from "./audience.ts";
import { isAheadOfClock, restartLapsedTimer, runDueTasks, type Write } from "./due-tasks.ts";
import { HostWatch } from "./host-watch.ts";
import { Journal, type Need } from "./journal.ts";
import type { Services } from "./services.ts";
import { solveInWorker } from "./solver.ts";

export interface Job<Result> {
  /** May be run again, on a fresh room, if another server gets in first. */
  change?(room: Room, write: Write): void;
  /** Runs once the change is on the disk. */
  answer(room: Room): Result;
  /** Can wait a moment for others to share its commit. */
  readonly batched?: boolean;
  /** May be answered without reading what another server has just written. */
  readonly mayLag?: boolean;
  /** Runs after any computer's choice that came due earlier in the same batch. */
  readonly afterDueTasks?: boolean;
}

interface Queued extends Job<unknown> {
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

interface Applied {
  /** One for each job. */
  readonly refusals: readonly (Error | undefined)[];
  readonly unsolved: Problem | undefined;
}

const GATHER_MS = 4;
const RETRY_MS = 1000;
/** No timer is set for longer, whatever the clock has done. */
const LONGEST_SLEEP_MS = 60_000;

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
  readonly #hostWatch = new HostWatch();
  readonly #queue: Queued[] = [];
  #working: Promise<void> | undefined;
  #solving: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  /** When the timer fires, by `performance.now`, which nobody can set. */
  #timerAt = Number.POSITIVE_INFINITY;
  /** The clock minus `performance.now`, when the room last ran. It changes only if the clock is set. */
  #clockOffset: number | undefined;
  #closed = false;
  #usedAt: number;

  constructor(services: Services, code: string, onGone: () => void) {
    this.#services = services;
    this.#journal = new Journal(services, code);
    this.#onGone = onGone;
    this.#usedAt = services.now();
    this.#hostWatch.sawHostAt(services.now());
    this.audience = new Audience(services, code, () => this.refresh());
  }

  /** Whether nobody is connected, and no request has come since `time`. */
  isIdleSince(time: number): boolean {
    return this.audience.size === 0 && !this.#working && this.#usedAt < time;
  }

  /** How many rows of the log this server has. */
  get length(): number {
    return this.#journal.length;
  }

  get hostIsHere(): boolean {
    for (const attendee of this.audience.hostsAndWatchers) if (this.#isHost(attendee)) return true;
    return false;
  }

  run<Result>(job: Job<Result>): Promise<Result> {
    this.#usedAt = this.#services.now();
    return this.#enqueue(job);
  }

  /**
   * Does whatever has come due. A failure is logged where it happens, and tried again. This does not count as
   * use, or a timer could keep an abandoned room playing for ever.
   */
  refresh(): void {
    if (!this.#closed) this.#enqueue({ mayLag: true, answer: () => undefined }).catch(() => undefined);
  }

  /** A room with people connected does not expire. */
  async keepAlive(): Promise<void> {
    if (this.audience.size > 0) await this.#journal.keepAlive(this.#services.now());
  }

  /** Another server may have written to the log. */
  catchUp(): void {
    this.#journal.markStale();
    this.refresh();
  }

  depart(attendee: Attendee): void {
    this.audience.remove(attendee);
    this.#usedAt = this.#services.now();
    if (this.#isHost(attendee)) this.sawHost();
  }

  /** Notes that the host was connected just now, to this server or another. */
  sawHost(): void {
    this.#hostWatch.sawHostAt(this.#services.now());
    this.#wakeAt(this.#hostWatch.dueBy);
  }

  /** Finishes the work in progress, and starts no more by itself. */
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
      await (this.#queue.every(({ batched }) => batched) ? sleep(GATHER_MS) : undefined);
      const jobs = this.#queue.splice(0);
      try {
        await this.#carryOut(jobs);
      } catch (error) {
        this.#services.logger.error({ err: error }, "a room could not be read or written");
        const failure = refusal(
          "unavailable",
          "The server could not confirm that this was saved. Try again.",
        );
        for (const job of jobs) job.reject(failure);
        if (this.audience.size > 0) this.#wakeAt(this.#services.now() + RETRY_MS);
      }
    }
    this.#working = undefined;
  }

  #needOf(jobs: readonly Queued[]): Need {
    const room = this.#journal.cached;
    const taskAt = (room && nextTask(room)?.at) ?? Infinity;
    if (jobs.some(({ change }) => change) || taskAt <= this.#services.now()) return "write";
    return jobs.every(({ mayLag }) => mayLag) ? "cached" : "read";
  }

  #apply(jobs: readonly Queued[], room: Room, loaded: boolean): Applied {
    const now = this.#services.now();
    const write: Write = (event) => this.#journal.write(room, { at: now, ...event });
    const runTasks = (): Problem | undefined => runDueTasks(room, now, this.#services.random, write);
    this.#followClock(room, now);
    if (loaded) restartLapsedTimer(room, now, write);
    const refusals = jobs.map((job) =>
      job.afterDueTasks && runTasks() ? STILL_SOLVING : refusalOf(() => job.change?.(room, write)),
    );
    const unsolved = runTasks();
    this.#hostWatch.check(room, this.hostIsHere, now, write);
    return { refusals, unsolved };
  }

  /** If the clock has been set back, the start of the wait moves back with it, so that the wait keeps its length. */
  #followClock(room: Room, now: number): void {
    const offset = now - performance.now();
    const change = Math.round(offset - (this.#clockOffset ?? offset));
    this.#clockOffset = offset;
    if (isAheadOfClock(room, now))
      this.#journal.write(room, { type: "wake", at: Math.min(now, room.waitingSince + change) });
  }

  async #carryOut(jobs: readonly Queued[]): Promise<void> {
    const done = await this.#journal.update(this.#needOf(jobs), (room, loaded) =>
      this.#apply(jobs, room, loaded),
    );
    if (done === "no-room") {
      this.audience.closeAll({ code: "no-room", message: "The host has closed this room." });
      for (const job of jobs) job.reject(noRoom());
      this.#onGone();
      return;
    }

    const { room, result } = done;
    this.audience.publish(room);
    jobs.forEach((job, index) => {
      const refused = result.refusals[index] ?? refusalOf(() => job.resolve(job.answer(room)));
      if (refused) job.reject(refused);
    });
    if (result.unsolved) this.#wakeWhenSolved(result.unsolved);
    else this.#wakeAt(nextTask(room)?.at ?? Infinity);
    this.#wakeAt(room.hostAway && this.hostIsHere ? this.#services.now() : this.#hostWatch.dueBy);
  }

  #wakeWhenSolved(problem: Problem): void {
    this.#solving ??= solveInWorker(problem)
      .then(
        () => this.refresh(),
        (error: unknown) => {
          this.#services.logger.error({ err: error }, "a game could not be solved");
          this.#wakeAt(this.#services.now() + RETRY_MS);
        },
      )
      .finally(() => {
        this.#solving = undefined;
      });
  }

  #isHost({ tokenHash }: Attendee): boolean {
    return tokenHash !== null && tokenHash === this.#journal.hostHash;
  }

  /** Waking too soon is harmless, so the timer is only ever brought forward. */
  #wakeAt(time: number): void {
    if (this.#closed || time === Number.POSITIVE_INFINITY) return;
    const delay = Math.min(Math.max(1, time - this.#services.now()), LONGEST_SLEEP_MS);
    const timerAt = performance.now() + delay;
    if (timerAt >= this.#timerAt) return;
    clearTimeout(this.#timer);
    this.#timerAt = timerAt;
    this.#timer = setTimeout(() => {
      this.#timerAt = Number.POSITIVE_INFINITY;
      this.refresh();
    }, delay);
  }
}

/** Any other error is rethrown, because it may have left the room half changed. */
function refusalOf(work: () => void): Error | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
