import { expect, test } from "vitest";
import { accessibilityFaults, button, CLASSROOM_HOST, press, textOf, useSite } from "../support/browser.ts";
import { hostPage, pupilPage, scriptedHost } from "../support/room-pages.ts";

const site = useSite();
const plainHttp = () => site.url.replace("127.0.0.1", CLASSROOM_HOST);

async function newTab(page, path) {
  const tab = await page.context().newPage();
  await tab.goto(plainHttp() + path);
  return tab;
}

async function join(page, code, name) {
  await page.getByLabel("Room code").fill(code);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  await textOf(page, "h1").toBe(`You’re in, ${name}!`);
}

/** Turns the screen off, and on again so many minutes later. */
function sleep(page, minutes) {
  return page.evaluate((gap) => {
    const setHidden = (value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    };
    const { now } = Date;
    setHidden(true);
    Date.now = () => now() + gap;
    setHidden(false);
  }, minutes * 60_000);
}

test("a teacher's two rooms each outlast a reload, and are both offered until they are gone", async () => {
  const { page: first, code } = await hostPage(plainHttp());
  const second = await newTab(first, "host");
  await press(second, "Open the room");
  const secondCode = await second.locator(".room-code").innerText();
  for (const tab of [first, second]) await tab.reload();
  await textOf(first, ".room-code").toBe(code);
  await textOf(second, ".room-code[translate=no]").toBe(secondCode);

  const later = await newTab(first, "host");
  await Promise.all([first.close(), second.close()]);
  await button(later, "Open the room").waitFor();
  expect(await accessibilityFaults(later)).toEqual([]);
  await later.getByRole("button", { name: code }).click();
  await textOf(later, ".room-code").toBe(code);
  await press(later, "Room settings", "Delete the room’s data", "Yes, delete every name and game");
  await textOf(later, ".kept-rooms").toContain(secondCode);
  await textOf(later, ".kept-rooms").not.toContain(code);
  await press(later, "Forget", "Yes, forget");
  await later.reload();
  await button(later, "Open the room").waitFor();
  await textOf(later).not.toContain(secondCode);
});

test("two tabs that join one room as two players each come back as themselves", async () => {
  const { code } = await scriptedHost(site.url);
  const ana = await pupilPage(plainHttp(), code, "Ana");
  const ben = await newTab(ana, `join?code=${code}`);
  await textOf(ben, "h2").toBe("Are you Ana?");
  await join(ben, code, "Ben");
  await ana.getByRole("link", { name: "Skip to the content" }).press("Enter");
  await ana.waitForFunction(() => location.hash === "");
  for (const tab of [ana, ben]) await tab.reload();
  await textOf(ana, "h1").toBe("You’re in, Ana!");
  await textOf(ben, "h1").toBe("You’re in, Ben!");
});

test("a tablet asks the next class whether they are Ana, and keeps both seats", async () => {
  const [first, second] = [await scriptedHost(site.url), await scriptedHost(site.url)];
  const tablet = await pupilPage(plainHttp(), first.code, "Ana");
  await sleep(tablet, 10);
  await textOf(tablet, "h1").toBe("You’re in, Ana!");
  await sleep(tablet, 30);
  await textOf(tablet, "h2").toBe("Are you Ana?");
  expect(await accessibilityFaults(tablet)).toEqual([]);
  await press(tablet, "Yes, carry on");
  await tablet.getByRole("link", { name: "Join as someone else" }).click();
  await textOf(tablet, "h2").toBe("Are you Ana?");
  await join(tablet, second.code, "Ben");

  await tablet.addInitScript(() => {
    const { now } = Date;
    Date.now = () => now() + 7 * 24 * 3_600_000;
  });
  await tablet.reload();
  await textOf(tablet, "h2").toBe("Are you Ben?");
  await tablet.getByText("Everyone who has played here").click();
  await tablet.getByRole("button", { name: first.code }).click();
  await textOf(tablet, "h1").toBe("You’re in, Ana!");
  expect(first.view.players.map(({ name }) => name)).toEqual(["Ana"]);
});
