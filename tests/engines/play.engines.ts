import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startServer } from "../../src/server/server.ts";
import { savedGame } from "../support/browser.ts";
import { roll } from "../support/moves.ts";
import { rollUntilChoice, scriptedHost } from "../support/room-pages.ts";
import { SCRIPTED_SITE } from "../support/sites.ts";
import { ENGINES } from "./engines.ts";

/** Runs in the page. Gives the middle of a control, if a press there would reach it. */
function spotOf(name) {
  const control = [...document.querySelectorAll("button, label")].find((one) =>
    new RegExp(`^(${name})$`).test((one.getAttribute("aria-label") ?? one.textContent).trim()),
  );
  if (!control || control.matches("[aria-disabled=true], [data-guarded]")) return null;
  control.scrollIntoView({ block: "center", behavior: "instant" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const spot = [Math.round(left + width / 2), Math.round(top + height / 2)];
  return control.contains(document.elementFromPoint(...spot)) ? spot : null;
}

const engine = process.env.ENGINE;

let [folder, server, page] = [];
beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "one-more-roll-"));
  server = await startServer({
    host: "127.0.0.1",
    port: 0,
    basePath: "",
    data: folder,
    siteFolder: SCRIPTED_SITE,
  });
  page = await ENGINES[engine](folder);
});
afterAll(async () => {
  await page?.close();
  await server?.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

const textOf = (selector) =>
  expect.poll(() => page.evaluate((one) => document.querySelector(one)?.textContent ?? "", selector));

async function open(path, dice = [], stored = {}) {
  await page.goto(`${server.url}learn`);
  await page.evaluate(
    (script, entries) => {
      sessionStorage.setItem("scripted-dice", script);
      for (const [name, text] of entries) localStorage.setItem(`one-more-roll/${name}`, text);
    },
    JSON.stringify(dice),
    Object.entries(stored),
  );
  await page.goto(server.url + path);
  await textOf("h1").not.toBe("");
  await page.evaluate(() => document.fonts.ready.then(() => true));
}

/** Presses each control with the mouse, once it is available and has stopped moving. */
async function press(...names) {
  for (const name of names) {
    let [before, spot] = [];
    const isStill = async () => {
      [before, spot] = [spot, await page.evaluate(spotOf, name)];
      return spot !== null && String(spot) === String(before);
    };
    await expect.poll(isStill, { message: `"${name}" can be pressed` }).toBe(true);
    await page.click(...spot);
  }
}

test("a game is played on a board of the right size, and a worker reviews it", async () => {
  await open("skunk", [roll(2, 3)], savedGame([roll(4, 4)], { rules: { word: "A" } }));
  await press("Stand & Roll");
  const dieToBoard = await page.evaluate(() => {
    const { clientWidth, clientHeight } = document.querySelector(".felt-scene");
    return (
      document.querySelector(".felt .die").offsetWidth / Math.min(0.27 * clientHeight, 0.29 * clientWidth)
    );
  });
  expect(dieToBoard).toBeCloseTo(1, 1);
  await press("Sit 13", "Review");
  await textOf("dialog").toMatch(/Accuracy.*Rival’s choices/s);
});

test("a pupil joins a room, banks a score, and has it after a reload", async () => {
  const host = await scriptedHost(server.url);
  await open(`join?code=${host.code}`);
  await press("Your name");
  await page.type("Ana");
  await press("Join");
  await textOf("body").toContain("You’re in");
  await host.start();
  await rollUntilChoice(host);
  await press("Sit \\d+");
  await expect.poll(() => host.view.state.totals[0]).toBeGreaterThan(0);
  await page.reload();
  await textOf(".sheet tbody tr").toMatch(new RegExp(`Ana.*${host.view.state.totals[0]}\\s*$`, "s"));
});

test("the projector plays a game through to its debrief", async () => {
  await open("class", [roll(4, 4), roll(5, 6), ...Array(5).fill(roll(1, 3))]);
  await press("Start the game", "Roll");
  await textOf("main").toMatch(/Round score\s*8/);
  await press("Roll");
  await textOf("main").toMatch(/Round score\s*19/);
  await press(...Array(5).fill("Roll"), "Debrief");
  await textOf(".slide.current").not.toBe("");
});
