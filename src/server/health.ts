import { setTimeout as sleep } from "node:timers/promises";
import type { Db } from "./store/schema.ts";

/** A write that has not ended after this long counts as failed. */
const TIMEOUT_MS = 3000;
/** A check waits this long for its write, and then answers with what is known so far. */
const ANSWER_WITHIN_MS = 250;
/** Anyone may ask, so one write answers all who ask within this time. */
const FRESH_MS = 500;

/** Whether the store takes a write: a full disk or a read-only replica would still answer a read. */
export function healthCheck(db: Db): () => Promise<boolean> {
  let healthy = true;
  let latest: Promise<unknown> | undefined;

  async function probe(): Promise<void> {
    const update = db.updateTable("health").set({ checked_at: Date.now() }).execute();
    const written = update.then(() => true).catch(() => false);
    healthy = await Promise.race([written, sleep(TIMEOUT_MS, false, { ref: false })]);
    healthy = await written;
    setTimeout(() => {
      latest = undefined;
    }, FRESH_MS).unref();
  }

  return async () => {
    latest ??= probe();
    await Promise.race([latest, sleep(ANSWER_WITHIN_MS, undefined, { ref: false })]);
    return healthy;
  };
}
