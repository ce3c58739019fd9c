import { expect, test } from "vitest";
import { button, faultsInBothThemes, PHONE, press, textOf, useSite } from "../support/browser.ts";
import { hostPage } from "../support/room-pages.ts";

const site = useSite();

async function waitingPupil(code, name) {
  const page = await site.open(`join?code=${code}`, { viewport: PHONE });
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  await button(page, "Use another name").waitFor();
  return page;
}

test("a stopped name stays off the projector until asked for, and one tap lets the pupil in", async () => {
  const { page: host, code } = await hostPage(site.url);
  const pupil = await waitingPupil(code, "Dick");
  await textOf(pupil, "dialog").toContain("Request 1");
  await textOf(host).toContain("Request 1");
  expect(await host.content()).not.toContain("Dick");
  expect([await faultsInBothThemes(host), await faultsInBothThemes(pupil)]).toEqual([[], []]);
  await press(host, "Show name");
  await textOf(host).toContain("Dick");
  await press(host, "Let in");
  await textOf(pupil).toContain("You’re in");

  await press(host, "Room settings");
  await host.getByLabel("Hide names").click();
  await press(host, "Close", "Start the game");
  const late = await waitingPupil(code, "Kike");
  await textOf(host).toContain("Request 2");
  expect(await button(host, "Show name").count()).toBe(0);
  expect(await host.content()).not.toContain("Kike");
  await press(host, "Ask for another name");
  await textOf(late, ".problem").toContain("another name");
});
