import type { Revisions } from "../room/messages.ts";
import type { Channel } from "./channel.ts";

const CATCH_UP_MS = 1000;

/**
 * The connections that one program has to one room. A call waits until they have all seen its result, so
 * that after `await host.roll()` a player in the same script already has the roll.
 */
export class LocalConnections {
  static readonly #byCode = new Map<string, LocalConnections>();
  readonly #channels = new Set<Channel>();
  #latest = { key: "", settled: Promise.resolve() };

  static of(channel: Channel): LocalConnections {
    const { code } = channel.replica;
    const localConnections = LocalConnections.#byCode.get(code) ?? new LocalConnections();
    LocalConnections.#byCode.set(code, localConnections);
    localConnections.#channels.add(channel);
    channel.listen(() => {
      if (
        channel.status === "closed" &&
        localConnections.#channels.delete(channel) &&
        localConnections.#channels.size === 0
      )
        LocalConnections.#byCode.delete(code);
    });
    return localConnections;
  }

  catchUpTo(revisions: Partial<Revisions>): Promise<void> {
    // A class's sealed choices all end at the same revisions, and share one wait.
    const key = `${revisions.revision}/${revisions.rosterRevision}`;
    if (key !== this.#latest.key) this.#latest = { key, settled: this.#settle(revisions) };
    return this.#latest.settled;
  }

  async #settle(revisions: Partial<Revisions>): Promise<void> {
    const channels = [...this.#channels];
    const isBehind = (channel: Channel): boolean => !channel.hasSeen(revisions);
    const giveUpAt = performance.now() + CATCH_UP_MS;
    // The server updates the newest connection last, so waiting for that one is usually enough.
    for (const channel of channels.toReversed()) {
      if (isBehind(channel) && !(await channel.until(() => !isBehind(channel), giveUpAt - performance.now())))
        break;
    }
    await Promise.all(channels.filter(isBehind).map((channel) => channel.sync()));
  }
}
