import { exec } from "node:child_process";
import { promisify } from "node:util";
import { ensureChromium } from "../../scripts/chromium.ts";
import { ensurePostgres } from "../../scripts/postgres.ts";
import { ensureNginx, ensurePgBouncer } from "../../scripts/programs.ts";

async function prepare() {
  // Vitest sets NODE_ENV to "test", which would give a development build.
  const env = { ...process.env, NODE_ENV: "production" };
  const commands = ["npm run --silent build", "npx tsx tests/support/build-scripted-site.ts"];
  const builds = commands.map((command) => promisify(exec)(command, { env }));
  process.env.CHROMIUM_PATH = ensureChromium();
  ensurePostgres();
  ensureNginx();
  ensurePgBouncer();
  await Promise.all(builds);
}

/** Each project that needs the build loads this file afresh. */
export default function setup() {
  globalThis.preparing ??= prepare();
  return globalThis.preparing;
}
