import { onTestFinished } from "vitest";
import { hostRoom } from "../../src/client/index.ts";
import { openDevice, PHONE, press } from "./browser.ts";

/** Long enough that some round is all but sure to open safely, whatever the server's dice do. */
const LONG_WORD = "MATHEMATICAL";

export async function scriptedHost(url, options = {}) {
  const host = await hostRoom(url, { game: "skunk", rules: { word: LONG_WORD }, ...options });
  onTestFinished(() => host.close());
  return host;
}

export async function rollUntilChoice(host) {
  do await host.roll();
  while (host.view.next.kind !== "decision");
}

export async function hostPage(url, prepare = async () => {}) {
  const page = await openDevice(`${url}host`);
  await prepare(page);
  await press(page, "Open the room");
  return { page, code: await page.locator(".room-code").innerText() };
}

export const withWord = (word) => async (page) => {
  await page.getByText("House rules").click();
  await page.getByLabel("Word").fill(word);
};

export async function pupilPage(url, code, name, device = {}) {
  const page = await openDevice(`${url}join?code=${code}`, { viewport: PHONE, ...device });
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  await page.getByRole("heading", { name: /You’re in|Skunk|Skip-Bo/ }).waitFor();
  return page;
}

/** Presses whichever of these buttons is available, over and over, until `done` shows. */
export async function playUntil(page, done, ...names) {
  const available = (name) => page.getByRole("button", { name, disabled: false });
  while ((await available(done).count()) === 0) {
    for (const name of names) await available(name).evaluateAll(([first]) => first?.click());
    await page.waitForTimeout(50);
  }
}
