// By keyboard alone, on a laptop at 200% zoom.
import { expect, test } from "vitest";
import { joinRoom } from "../../src/client/index.ts";
import {
  accessibilityFaults,
  focusOf,
  LAPTOP,
  overflowOf,
  savedGame,
  textOf,
  useSite,
  waitUntilEnabled,
} from "../support/browser.ts";
import { first, roll, sit } from "../support/moves.ts";

const site = useSite();
const ZOOMED = { viewport: { width: LAPTOP.width / 2, height: LAPTOP.height / 2 }, deviceScaleFactor: 2 };

/** Tabs to a control, which must then be in plain sight, and presses it. */
async function tabTo(page, name) {
  await waitUntilEnabled(page, name);
  const target = page.getByRole("button", { name, exact: true });
  for (let tabs = 0; !(await target.evaluate((button) => button === document.activeElement)); tabs++) {
    expect(tabs).toBeLessThan(40);
    await page.keyboard.press("Tab");
  }
  const inSight = await target.evaluate((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  expect([name, inSight, (await overflowOf(page)).across]).toEqual([name, true, 0]);
  await page.keyboard.press("Enter");
}

const people = { computers: [null, null], players: ["Ana", "Ben"] };

test.each([
  [
    "skunk",
    { computers: [null], players: ["Ana"], rules: { word: "A" } },
    [],
    [roll(6, 6)],
    ["Stand & Roll", "Sit 12"],
  ],
  [
    "skunk-1953",
    { ...people, rules: { goal: 20 } },
    [first(0), roll(6, 6), sit(0)],
    [roll(1, 2), roll(4, 4)],
    ["Roll", "Roll", "Stop 8"],
  ],
])(
  "%s is played to its end, and the focus stays on a button as it is disabled",
  async (game, fields, moves, dice, presses) => {
    const page = await site.open(game, { ...ZOOMED, dice, stored: savedGame(moves, { game, ...fields }) });
    for (const name of presses) await tabTo(page, name);
    await focusOf(page).toBe("Review");
    await tabTo(page, "Play again");
    await focusOf(page).toMatch(/Roll/);
  },
);

test("a turn of Skip-Bo Dice is rolled and banked", async () => {
  const stored = savedGame([first(0)], { game: "skip-bo", ...people });
  const page = await site.open("skip-bo", { ...ZOOMED, dice: [roll(1, 2)], stored });
  for (const name of ["Roll", "Stop 2"]) await tabTo(page, name);
  await focusOf(page).toBe("Stop");
  expect(await page.locator(":focus").getAttribute("aria-disabled")).toBe("true");
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a room is opened, started and rolled for, and the focus is never dropped", async () => {
  const page = await site.open("host", ZOOMED);
  const focusIsHeld = () =>
    expect.poll(() => page.evaluate(() => document.activeElement !== document.body)).toBe(true);
  await tabTo(page, "Open the room");
  (await joinRoom(site.url, { code: await page.locator(".room-code").innerText(), name: "Ana" })).close();
  await focusIsHeld();
  await tabTo(page, "Start the game");
  await waitUntilEnabled(page, "Roll");
  await focusIsHeld();
  await tabTo(page, "Roll");
  await expect.poll(() => page.locator(".log").textContent()).toContain("Rolled");
  await tabTo(page, "Pause");
  await focusOf(page).toBe("Resume");
  await tabTo(page, "Players");
  await textOf(page, "dialog").toContain("Ana");
  expect(await accessibilityFaults(page)).toEqual([]);
});
