import { expect, test } from "vitest";
import { button, overflowOf, press, savedGame, useSite } from "../support/browser.ts";
import { roll } from "../support/moves.ts";
import { hostPage, pupilPage } from "../support/room-pages.ts";

const site = useSite();
const SMALL_PHONE = { width: 320, height: 480 };
const KEYBOARD_UP = { width: 568, height: 260 };

function isInPlainSight(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) =>
    element.contains(document.elementFromPoint((left + right) / 2, y)),
  );
}

/** At both sizes, each control is whole and uncovered with no scrolling, but for the browser's own to `field`. */
async function expectInView(page, names, field) {
  // A control that is ignoring a second tap would look covered.
  await page.locator("[data-guarded]").first().waitFor({ state: "detached" });
  for (const size of [SMALL_PHONE, KEYBOARD_UP]) {
    await page.setViewportSize(size);
    await button(page, names[0]).waitFor();
    await page.evaluate(() => {
      document.activeElement.blur();
      scrollTo(0, 0);
    });
    await field?.focus();
    for (const control of [...names.map((name) => button(page, name)), ...(field ? [field] : [])])
      await expect.soft(control.evaluate(isInPlainSight), `${control} at ${size.width}`).resolves.toBe(true);
    expect.soft((await overflowOf(page)).across).toBe(0);
  }
}

test("the next action is in view in every game on one device, with hints and eight seats too", async () => {
  const players = ["Ana", "Ben", "Cat", "Dev", "Eva", "Fay", "Gus", "Hal"];
  const page = await site.open("skunk", {
    stored: {
      ...savedGame([roll(6, 6)], { players, computers: players.map(() => null) }),
      preferences: JSON.stringify({ format: 1, data: { hints: true } }),
    },
  });
  await expectInView(page, ["Stand & Roll", "Sit 12"]);
  await press(page, "Sit 12");
  await expectInView(page, ["Ana"]);
  await page.evaluate(() => localStorage.removeItem("one-more-roll/preferences"));
  for (const game of ["skip-bo", "skunk-1953"]) {
    await page.goto(site.url + game);
    await expectInView(page, ["Roll"]);
  }
});

test("the next action is in view from hosting and joining a room to playing in it", async () => {
  const { page: host, code } = await hostPage(site.url, (page) => expectInView(page, ["Open the room"]));
  const ana = await pupilPage(site.url, code, "Ana");
  await expectInView(host, ["Start the game"]);
  await ana.goto(`${site.url}join`);
  await expectInView(ana, ["Yes, carry on", "Join"]);
  for (const label of ["Room code", "Your name"]) await expectInView(ana, ["Join"], ana.getByLabel(label));
  await press(ana, "Yes, carry on");
  await press(host, "Start the game");
  await expectInView(host, ["Roll", "Pause"]);
  await expectInView(ana, ["Stand", "Sit"]);
});

test("the next action is in view in the projector game", async () => {
  const page = await site.open("class");
  await page.getByLabel("Paste a class list").fill("Ana\nBen\nCat\nDev\nEva\nFay");
  await expectInView(page, ["Start the game"]);
  await press(page, "Start the game");
  await expectInView(page, ["Roll", "Everyone sits"], page.getByLabel("Type part of a name"));
});
