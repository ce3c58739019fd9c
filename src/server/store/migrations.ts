import { type Kysely, type Migration, Migrator } from "kysely";
import { Refusal } from "../../engine/refusal.ts";
import type { Tables } from "./schema.ts";

async function createRoomsAndScores({ schema }: Kysely<unknown>): Promise<void> {
  const required = <Column extends { notNull(): Column }>(column: Column): Column => column.notNull();
  const steps = [
    schema
      .createTable("rooms")
      .addColumn("code", "text", (column) => column.primaryKey())
      .addColumn("ranked", "integer", required)
      .addColumn("host_hash", "text", (column) => column.notNull().unique())
      .addColumn("active_at", "bigint", required),
    schema.createIndex("rooms_by_activity").on("rooms").columns(["ranked", "active_at"]),
    schema
      .createTable("room_log")
      .addColumn("room", "text", (column) => column.notNull().references("rooms.code").onDelete("cascade"))
      .addColumn("seq", "integer", required)
      .addColumn("entries", "text", required)
      .addPrimaryKeyConstraint("room_log_key", ["room", "seq"]),
    schema
      .createTable("players")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("nickname", "text", required),
    schema
      .createTable("scores")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("player", "text", required)
      .addColumn("total", "integer", required)
      .addColumn("finished_at", "bigint", required)
      .addColumn("record", "text", required),
    schema.createIndex("scores_by_player").on("scores").columns(["player", "finished_at"]),
    schema
      .createTable("bests")
      .addColumn("period", "text", required)
      .addColumn("player", "text", required)
      .addColumn("score", "text", required)
      .addColumn("total", "integer", required)
      .addColumn("finished_at", "bigint", required)
      .addPrimaryKeyConstraint("bests_key", ["player", "period"]),
    schema.createIndex("bests_in_order").on("bests").columns(["period", "total desc", "finished_at"]),
    schema
      .createTable("best_counts")
      .addColumn("period", "text", required)
      .addColumn("total", "integer", required)
      .addColumn("players", "integer", required)
      .addPrimaryKeyConstraint("best_counts_key", ["period", "total"]),
  ];
  for (const step of steps) await step.execute();
}

/** A database's format version is the last of these that it has had. Never edit one: add another. */
const MIGRATIONS: Readonly<Record<string, Migration>> = {
  "001-rooms-and-scores": { up: createRoomsAndScores },
};

export async function migrate(db: Kysely<Tables>): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => MIGRATIONS },
  }).migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new Refusal(
      "newer-format",
      "The database was written by a newer version of One More Roll. Update to open it.",
    );
  }
  if (error) throw error;
}
