import { execSync } from "node:child_process";
import { ensureChromium } from "../../scripts/chromium.ts";
import { ensurePostgres } from "../../scripts/postgres.ts";
import { ensureNginx } from "../../scripts/programs.ts";

export default function setup() {
  process.env.CHROMIUM_PATH = ensureChromium();
  ensurePostgres();
  ensureNginx();
  // Vitest sets NODE_ENV to "test", which would give a development build.
  const env = { ...process.env, NODE_ENV: "production" };
  execSync("npm run --silent build && npx tsx tests/support/build-scripted-site.ts", {
    stdio: "inherit",
    env,
  });
}
