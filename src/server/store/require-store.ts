import { existsSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../../engine/refusal.ts";
import { describePostgres, openPool, openPostgres, schemaOfTables } from "./postgres.ts";
import { explaining } from "./store.ts";
import type { StoreOptions } from "./store-options.ts";

/** Refuses a place that holds no store. Opening it would create one, and hide a mistyped name. */
export async function requireStore({ data, databaseUrl }: StoreOptions): Promise<void> {
  if (databaseUrl) {
    const place = describePostgres(databaseUrl);
    const schema = await explaining(`Cannot open ${place}`, () => {
      const db = openPostgres(openPool(databaseUrl, 1));
      return schemaOfTables(db).finally(() => db.destroy());
    });
    if (!schema) throw new Refusal<"bad-store">("bad-store", `No server has used ${place}.`);
  } else {
    const { DATABASE_FILE } = await import("./embedded.ts");
    if (!existsSync(join(data, DATABASE_FILE)))
      throw new Refusal<"bad-store">("bad-store", `There is no database in "${data}".`);
  }
}
