import { setTimeout as sleep } from "node:timers/promises";
import type { Kysely } from "kysely";
import type { Tables } from "./store/schema.ts";

const PATIENCE_MS = 3000;
/** Anyone may ask, so one write answers all who ask within this time. */
const FRESH_MS = 500;

/** Whether the store takes a write: a full disk or a read-only replica would still answer a read. */
export function healthCheck(db: Kysely<Tables>): () => Promise<boolean> {
  let latest: Promise<boolean> | undefined;

  function probe(): Promise<boolean> {
    const written = db
      .updateTable("health")
      .set({ checked_at: Date.now() })
      .execute()
      .then(
        () => true,
        () => false,
      );
    void written.then(async () => {
      await sleep(FRESH_MS, undefined, { ref: false });
      latest = undefined;
    });
    return Promise.race([written, sleep(PATIENCE_MS, false, { ref: false })]);
  }

  return () => {
    latest ??= probe();
    return latest;
  };
}
