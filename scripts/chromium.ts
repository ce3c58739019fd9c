import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { installWithApt, succeeds } from "./programs.ts";

/** The headless shell runs the browser tests in about half the time. */
const HEADLESS_SHELL = "chromium-headless-shell";
const NAMES = [
  HEADLESS_SHELL,
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

/** Where CHROMIUM_PATH says, or else on the PATH, or else where Playwright keeps its own. */
function findChromium(env: NodeJS.ProcessEnv = process.env): string | undefined {
  if (env.CHROMIUM_PATH) {
    if (existsSync(env.CHROMIUM_PATH)) return env.CHROMIUM_PATH;
    throw new Error(`CHROMIUM_PATH is set to ${env.CHROMIUM_PATH}, but there is no such file.`);
  }
  const onPath = (env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

function installWithPlaywright(): boolean {
  const folder = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
  return succeeds(process.execPath, join(folder, "cli.js"), "install", "--no-shell", "chromium");
}

export function ensureChromium(): string {
  let path = findChromium();
  if (!path) {
    console.error("Chromium is not on the PATH, and CHROMIUM_PATH is not set. Installing it now.");
    if (installWithApt(HEADLESS_SHELL) || installWithPlaywright()) path = findChromium();
  }
  if (path) return path;
  throw new Error(
    "Chromium could not be installed. Install it or Chrome yourself, then set CHROMIUM_PATH to it.",
  );
}

export function launchChromium(args: readonly string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: ensureChromium(),
    args: ["--disable-quic", "--disable-gpu", ...args],
  });
}
