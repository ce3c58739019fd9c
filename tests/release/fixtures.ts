import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect } from "vitest";
import { ensurePostgres } from "../../scripts/postgres.ts";
import { serve } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

export const RELEASE = join(import.meta.dirname, "0.1.0");

export const fixture = (name) => JSON.parse(readFileSync(join(RELEASE, name), "utf8"));

/** Matches whatever keeps all that was recorded. Fields may be added, and sentences reworded. */
export function keeping(recorded) {
  if (typeof recorded === "number" && !Number.isInteger(recorded)) return expect.closeTo(recorded, 8);
  if (recorded === null || typeof recorded !== "object") return recorded;
  if (Array.isArray(recorded)) return recorded.map(keeping);
  if (recorded.$any) return expect.any({ string: String, number: Number }[recorded.$any]);
  const fields = Object.entries(recorded).map(([name, value]) => [
    name,
    name === "sentence" ? expect.any(String) : keeping(value),
  ]);
  return expect.objectContaining(Object.fromEntries(fields));
}

/** A script that sets the clock to just after the release's server stopped, so that nothing has expired. */
export function clockScript(store) {
  const shift = Date.now() - fixture(`${store}/contents.json`).stoppedAt;
  return `{ const { now } = Date; Date.now = () => now() - ${shift}; }`;
}

function serveAtReleaseTime(store, args) {
  const clock = `data:text/javascript,${encodeURIComponent(clockScript(store))}`;
  return serve(args, { env: { NODE_OPTIONS: `--import=${clock}` } });
}

/** Runs today's command on a copy of the release's data folder. */
export function serveEmbedded() {
  const data = scratchFolder();
  for (const name of readdirSync(join(RELEASE, "embedded")).filter((file) => file.endsWith(".gz")))
    writeFileSync(join(data, name.slice(0, -3)), gunzipSync(readFileSync(join(RELEASE, "embedded", name))));
  return serveAtReleaseTime("embedded", ["--data", data]);
}

/** Runs today's command on a database restored from the release's dump. */
export async function servePostgres(postgres) {
  const url = await postgres.newDatabase();
  const dump = join(RELEASE, "postgres/dump.sql");
  execFileSync(join(ensurePostgres(), "psql"), ["-X", "-v", "ON_ERROR_STOP=1", "-f", dump, url]);
  return serveAtReleaseTime("postgres", ["--database-url", url]);
}
