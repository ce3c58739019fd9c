import { afterAll } from "vitest";
import { Postgres } from "../../scripts/postgres.ts";

/** A cluster that lasts for one file of tests. */
export async function postgresForThisFile() {
  const postgres = await Postgres.create();
  afterAll(() => postgres.destroy());
  return postgres;
}
