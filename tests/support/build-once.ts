import { exec } from "node:child_process";
import { promisify } from "node:util";
import { ensureChromium } from "../../scripts/chromium.ts";
import { ensurePostgres } from "../../scripts/postgres.ts";
import { ensureNginx } from "../../scripts/programs.ts";

export default async function setup() {
  process.env.CHROMIUM_PATH = ensureChromium();
  ensurePostgres();
  ensureNginx();
  // Vitest sets NODE_ENV to "test", which would give a development build.
  const env = { ...process.env, NODE_ENV: "production" };
  const builds = ["npm run --silent build", "npx tsx tests/support/build-scripted-site.ts"];
  await Promise.all(builds.map((command) => promisify(exec)(command, { env })));
}
