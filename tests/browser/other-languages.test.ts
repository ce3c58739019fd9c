import { expect, test } from "vitest";
import { button, press, savedGame, sheetOf, textOf, useSite, waitUntilEnabled } from "../support/browser.ts";
import { roll } from "../support/moves.ts";

const site = useSite();

/** Stand-ins for browsers' translators. Each turns the page's text to capitals, and keeps doing so as it changes. */
function translate(style) {
  const english = (node) => node instanceof Text && node.data !== node.data.toUpperCase();
  const font = (...children) => {
    const wrapper = document.createElement("font");
    wrapper.append(...children);
    return wrapper;
  };
  const swap = {
    replaces: (text) => text.replaceWith(font(font(text.data.toUpperCase()))),
    wraps: (text) => {
      const wrapper = font();
      text.before(wrapper);
      wrapper.append(text);
      text.data = text.data.toUpperCase();
    },
    merges: (text) => {
      for (let next = text.nextSibling; next instanceof Text; next = text.nextSibling) {
        text.data += next.data;
        next.remove();
      }
      text.replaceWith(text.data.toUpperCase());
    },
  }[style];
  const isNumber = (node) =>
    style !== "merges" && /^\d+$/.test(node.data) && !node.parentElement.closest("font");
  function run() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) if (text.isConnected && (english(text) || isNumber(text))) swap(text);
    requestAnimationFrame(run);
  }
  run();
}

const DICE = [roll(6, 6), roll(2, 3), roll(1, 4)];
const solo = (moves) => savedGame(moves, { computers: [null], players: ["Ana"], rules: { word: "GO" } });

test.each(["replaces", "wraps", "merges"])(
  "a page whose translator %s its text says all that an untranslated one does",
  async (style) => {
    const device = {
      stored: solo([]),
      dice: DICE,
    };
    const [plain, translated] = [await site.open("skunk", device), await site.open("skunk", device)];
    await translated.evaluate(translate, style);
    const wordsOf = (page) =>
      page.evaluate(() =>
        [...document.querySelectorAll(".felt, .controls, .sheet, .log")].map((part) => part.textContent),
      );
    for (const [index, next] of [
      [0, "Sit 12"],
      [0, "Sit 17"],
      [1, "Stand & Roll"],
      [0, "Play again"],
    ]) {
      for (const page of [plain, translated]) await page.locator(".controls button").nth(index).click();
      await waitUntilEnabled(plain, next);
      await expect
        .poll(async () => {
          const [english, shown] = await Promise.all([plain, translated].map(wordsOf));
          return shown.filter((text, part) => text !== english[part].toUpperCase());
        })
        .toEqual([]);
    }
    expect(await sheetOf(translated)).toEqual([["ANA", "17", expect.any(String), "17"]]);
  },
);

test("a game is played from Russian, Greek and Arabic keyboards", async () => {
  const page = await site.open("skunk", { stored: solo([]), dice: DICE });
  for (const [key, code, ready] of [
    ["к", "KeyR", "Stand & Roll"],
    ["ρ", "KeyR", "Sit 12"],
    ["س", "KeyS", "Sit 17"],
  ]) {
    await waitUntilEnabled(page, ready);
    await page.locator("body").dispatchEvent("keydown", { key, code });
  }
  await expect.poll(async () => (await sheetOf(page))[0].at(-1)).toBe("17");
});

test("totals that are typed in Arabic-Indic and Persian digits count", async () => {
  const page = await site.open("class", { dice: Array(5).fill(roll(1, 2)) });
  await press(page, "Start the game");
  await press(page, ...Array(5).fill("Roll"), "Debrief");
  await page.getByLabel("Type the totals").fill("٤٢، ۱۷ 5");
  await textOf(page, "header").toContain("3 pupils");
  await page.reload();
  await button(page, "Back").waitFor();
  expect(await page.getByLabel("Type the totals").inputValue()).toBe("42 17 5");
});
