import QuickLRU from "quick-lru";
import { refusal } from "../../room/refusal.ts";
import { DAY_MS } from "../store/periods.ts";
import type { Write } from "./due-tasks.ts";
import type { Limits } from "./limits.ts";

const MAX_COUNTERS = 100_000;

/** The game's rules limit moves, and the host's passes limit claims. */
const UNCOUNTED: readonly string[] = ["choose", "roll", "claim"];

/**
 * A room's log has a fixed size, so guests get a daily share of it for whatever they could repeat at will.
 * One guest's share is a small part of their address's, which is what limits someone who joins again and again.
 */
export class LogQuota {
  readonly #used = new QuickLRU<string, number>({ maxSize: MAX_COUNTERS });
  readonly #limits: Limits;
  #day: number;

  constructor(limits: Limits, now: number) {
    this.#day = Math.floor(now / DAY_MS);
    this.#limits = limits;
  }

  /** Wraps `write`, so that it counts this guest's entries and refuses those beyond the quota. */
  limit(write: Write, code: string, address: string, tokenHash: string): Write {
    return (event) => {
      const type = event.type === "command" ? event.command.type : event.type;
      if (UNCOUNTED.includes(type)) return write(event);
      const [guest, network] = [`${code} ${tokenHash}`, `${code} ${address}`];
      const [byGuest, byNetwork] = [this.#used.get(guest) ?? 0, this.#used.get(network) ?? 0];
      // Anyone may leave, since that can happen only once for each join.
      if (type !== "leave") this.#check(byGuest, byNetwork);
      write(event);
      this.#used.set(guest, byGuest + 1).set(network, byNetwork + 1);
    };
  }

  /** Forgets every count, and the addresses with them, once the day has changed. */
  resetIfNewDay(now: number): void {
    const day = Math.floor(now / DAY_MS);
    if (day !== this.#day) this.#used.clear();
    this.#day = day;
  }

  #check(byGuest: number, byNetwork: number): void {
    if (byGuest >= this.#limits.changesPerGuest)
      throw refusal("room-full", "You have made too many changes in this room today. You can still play.");
    if (byNetwork >= this.#limits.changesPerAddress) {
      throw refusal(
        "room-full",
        "This room has had too many joins and changes from this network today. Ask the host to open a new one.",
      );
    }
  }
}
