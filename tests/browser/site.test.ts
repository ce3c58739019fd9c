import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { GAME_IDS } from "../../src/games/catalogue.ts";
import { PAGES } from "../../src/web/site/pages.ts";
import {
  accessibilityFaults,
  CLASSROOM_HOST,
  LAPTOP,
  openDevice,
  overflowOf,
  PHONE,
  press,
  savedGame,
  textOf,
  useSite,
} from "../support/browser.ts";
import { roll, sit } from "../support/moves.ts";
import { PRODUCTION_SITE } from "../support/sites.ts";

// The production build, under a prefix.
const site = useSite({ siteFolder: PRODUCTION_SITE, basePath: "/games/dice" });

const LOOKS = [
  { colorScheme: "light", viewport: PHONE },
  { colorScheme: "dark", viewport: LAPTOP },
];

test.each(Object.keys(PAGES))(
  "/%s is accessible, fits the screen and keeps its links under the prefix",
  async (path) => {
    for (const look of LOOKS) {
      const page = await site.open(path, look);
      expect(await page.title()).toBe(PAGES[path].title);
      expect(await accessibilityFaults(page)).toEqual([]);
      expect((await overflowOf(page)).across).toBe(0);
      const links = await page.locator("a").evaluateAll((all) => all.map(({ href }) => href));
      expect(links.filter((href) => !href.startsWith(site.url))).toEqual([]);
    }
  },
);

test.each(LOOKS)("a game's states and dialogs are accessible in the $colorScheme theme", async (look) => {
  const stored = savedGame([roll(6, 6), sit(0, 1), roll(2, 2), sit(0), roll(1, 1)], {
    rules: { word: "GO" },
  });
  const page = await site.open("skunk", { ...look, stored });
  expect(await accessibilityFaults(page)).toEqual([]);
  for (const path of [["House rules"], ["Menu"], ["Menu", "Log"], ["Menu", "Your results"]]) {
    await press(page, ...path);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await expect
      .poll(() => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent))
      .toBe(path[0]);
  }
});

test.each(GAME_IDS)("/%s loads at most 60 kB of gzipped JavaScript", async (path) => {
  const page = await site.open(path, { ranked: true });
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .filter((name) => name.endsWith(".js")),
  );
  const sizes = scripts.map(
    (url) => gzipSync(readFileSync(join(PRODUCTION_SITE, url.slice(site.url.length)))).length,
  );
  expect(sizes.length).toBeGreaterThan(1);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(60_000);
});

test("on plain HTTP the dice come from the cryptographic generator, and cannot be scripted", async () => {
  const init = () => {
    crypto.getRandomValues = (words) => words.fill(35);
  };
  const page = await openDevice(`${site.url.replace("127.0.0.1", CLASSROOM_HOST)}skunk`, {
    dice: [roll(1, 1)],
    init,
  });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await press(page, "Stand & Roll");
  await textOf(page, ".log").toContain("Rolled 6 and 6");
  const assets = join(PRODUCTION_SITE, "assets");
  expect(
    readdirSync(assets).filter((name) => readFileSync(join(assets, name), "utf8").includes("scripted-dice")),
  ).toEqual([]);
});

test("the rules page works its examples and odds out", async () => {
  const page = await site.open("learn");
  await textOf(page, "#examples").toMatch(/Ana sat and banked 26.*Ben sat and banked 38.*Round score 20/s);
  await textOf(page, "#odds").toMatch(/roll 3\.3.*18\.2/s);
});
