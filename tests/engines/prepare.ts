import { execSync } from "node:child_process";
import { ensureProgram } from "../../scripts/programs.ts";

export default function prepare() {
  process.env.FIREFOX_PATH ??= ensureProgram("firefox-esr", "firefox-esr", () => []);
  ensureProgram("WebKitWebDriver", "webkit2gtk-driver", () => []);
  ensureProgram("Xvfb", "xvfb", () => []);
  // Vitest sets NODE_ENV to "test", which would give a development build.
  const env = { ...process.env, NODE_ENV: "production" };
  execSync("npx tsx tests/support/build-scripted-site.ts", { env, stdio: "inherit" });
}
