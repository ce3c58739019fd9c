import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../../scripts/chromium.ts";
import { freePort } from "../../scripts/programs.ts";
import { startServer } from "../../src/server/server.ts";
import { recordOf } from "./moves.ts";
import { SCRIPTED_SITE } from "./sites.ts";

export const PHONE = { width: 360, height: 640 };
export const LAPTOP = { width: 1366, height: 768 };
export const PROJECTOR = { width: 1920, height: 1080 };

/** A name that is not a secure context, as on a classroom network. Chromium maps it to loopback. */
export const CLASSROOM_HOST = "classroom.test";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

let browser = null;

/** Gives a test file a browser and a server. */
export function useSite(options = {}) {
  const site = {};
  let server = null;
  let data = "";
  beforeAll(async () => {
    browser ??= await launchChromium([`--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1`]);
    data = mkdtempSync(join(tmpdir(), "one-more-roll-"));
    await site.start();
  });
  afterAll(async () => {
    await site.stop();
    rmSync(data, { recursive: true });
    await browser?.close();
    browser = null;
  });
  site.stop = async () => {
    await server?.close();
    server = null;
  };
  site.start = async (changes) => {
    const port = site.url ? Number(new URL(site.url).port) : await freePort();
    server = await startServer({
      host: "127.0.0.1",
      port,
      basePath: "",
      data,
      siteFolder: SCRIPTED_SITE,
      ...options,
      ...changes,
    });
    site.url = server.url;
  };
  site.open = (path, device) => openDevice(site.url + path, device);
  return site;
}

// A ranked game is dealt by the server, so a device with scripted dice stays off the leaderboard.
const OFF_THE_LEADERBOARD = JSON.stringify({
  format: 1,
  data: { token: "0".repeat(32), nickname: "Calm Owl", listed: false },
});

function prepare({ dice, stored }) {
  if (sessionStorage.getItem("scripted-dice") !== null) return;
  sessionStorage.setItem("scripted-dice", JSON.stringify(dice));
  for (const [name, text] of Object.entries(stored)) localStorage.setItem(`one-more-roll/${name}`, text);
}

/** A page on a device of its own. A script error, a policy breach or a request to another host fails the test. */
export async function openDevice(
  url,
  { dice = [], stored = {}, ranked = false, init, prepareContext, ...options } = {},
) {
  const context = await browser.newContext({
    viewport: LAPTOP,
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on(
    "console",
    (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
  );
  context.on(
    "request",
    (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  // Generous, because no test judges speed.
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  await prepareContext?.(context);
  await page.addInitScript(prepare, {
    dice,
    stored: ranked ? stored : { leaderboard: OFF_THE_LEADERBOARD, ...stored },
  });
  if (init) await page.addInitScript(init);
  await page.goto(url);
  await page.locator("h1").waitFor();
  return page;
}

/** Storage that holds a game already under way. `computers` has a strategy or null for each seat. */
export function savedGame(
  moves,
  { computers = [null, "classic"], players = ["You", "Computer"], ...fields } = {},
) {
  const record = recordOf(moves, { players, ...fields });
  return { [`game/${record.game}`]: JSON.stringify({ format: 1, data: { record, choices: [], computers } }) };
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Presses each button in turn, as soon as it is available. */
export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export async function waitUntilEnabled(page, name) {
  await page.getByRole("button", { name, exact: true, disabled: false }).waitFor();
}

export const textOf = (page, selector = "body") =>
  expect.poll(() => page.locator(selector).first().innerText());

/** The name of whatever has the keyboard's focus. */
export const focusOf = (page) =>
  expect.poll(() =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent),
  );

/** Waits until nothing is still being downloaded or worked out. */
export function settled(page) {
  return page.waitForFunction(
    () => !/Loading…|Working|Getting ready…/.test(document.body.textContent),
    null,
    { polling: 100 },
  );
}

export function sheetOf(page) {
  return page
    .locator(".sheet tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

/** What axe finds, by all its usual rules and those of WCAG 2.2, or by `only` these. */
export async function accessibilityFaults(page, only) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const options = only ? { runOnly: only } : { rules: { "target-size": { enabled: true } } };
  const violations = await page.evaluate(
    async (rules) => (await axe.run({ ...rules, resultTypes: ["violations"], preload: false })).violations,
    options,
  );
  return violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(" | ")}`,
  );
}

/** Checks the page as it is, and then what the other theme could change. */
export async function faultsInBothThemes(page) {
  const faults = await accessibilityFaults(page);
  await page.emulateMedia({ colorScheme: "dark" });
  faults.push(...(await accessibilityFaults(page, ["color-contrast", "link-in-text-block"])));
  await page.emulateMedia({ colorScheme: "light" });
  return faults;
}

export async function pagesWhenPrinted(page, format) {
  return (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
}

export function overflowOf(page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: scrollWidth - innerWidth, down: scrollHeight - innerHeight };
  });
}
