import type { Kysely } from "kysely";
import { Refusal } from "../../engine/refusal.ts";
import { openEmbedded } from "./embedded.ts";
import { Leaderboards } from "./leaderboards.ts";
import { migrate } from "./migrations.ts";
import { RoomLog } from "./room-log.ts";
import type { Tables } from "./schema.ts";

export interface Store {
  readonly db: Kysely<Tables>;
  readonly rooms: RoomLog;
  readonly leaderboards: Leaderboards;
  close(): Promise<void>;
}

export interface StoreOptions {
  /** The folder for the embedded database. */
  readonly data: string;
}

export async function openStore({ data }: StoreOptions): Promise<Store> {
  let db: Kysely<Tables> | undefined;
  try {
    db = openEmbedded(data);
    await migrate(db);
  } catch (error) {
    await db?.destroy();
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    throw new Refusal<"bad-store">("bad-store", `Cannot open the database in "${data}": ${error.message}`);
  }
  return { db, rooms: new RoomLog(db), leaderboards: new Leaderboards(db), close: () => db.destroy() };
}
