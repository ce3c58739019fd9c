// The server's clock can be set, and the server can be away, in the middle of a game.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { caughtUp, DAY, HOUR, outcomeOf, roomServer } from "../support/rooms.ts";

/** A decision with a timer, which Ana has answered. */
async function timedDecision(site, seconds) {
  const [host, ana, ben] = await site.game();
  await site.roll(host, 4, 6);
  await ana.choose("stand");
  await host.configure({ pace: "timer", seconds });
  return [host, ana, ben];
}

test("a room with people connected outlasts a jump of 31 days, and so does one that they soon return to", async () => {
  const site = await roomServer();
  const [[host], late] = [await site.game(), await site.host()];
  late.close();
  await expect.poll(() => site.server.hub.room(late.code).audience.size).toBe(0);
  await site.expireRooms();
  site.time += 31 * DAY;
  await site.server.hub.sweep();
  const back = await site.resume(late);
  await site.expireRooms();
  expect([await outcomeOf(host.roll()), await outcomeOf(back.addComputer())]).toEqual([
    "accepted",
    "accepted",
  ]);
});

test.each([
  ["an hour", HOUR],
  ["30 days", 30 * DAY],
])("a timer ends by itself, with no busy loop, when the clock goes back %s", async (_name, jump) => {
  let offset = 0;
  const site = await roomServer({ now: () => Date.now() + offset });
  const [host, ana] = await timedDecision(site, 2);
  const { deadline } = host.view;
  const wakes = vi.spyOn(site.server.hub.room(host.code), "refresh");
  const warnings = vi.spyOn(process, "emitWarning");
  onTestFinished(() => warnings.mockRestore());
  offset = -jump;
  await expect.poll(() => ana.view.step).toBeGreaterThan(1);

  // The wait was moved back with the clock, and was not started again.
  const wake = (await site.log(host)).find(({ type }) => type === "wake");
  expect((wake.at + 2000 - (deadline - jump)) / 1000).toBeCloseTo(0, 0);
  expect([wakes.mock.calls.length < 50, warnings.mock.calls]).toEqual([true, []]);
});

test.each([HOUR, -HOUR])("a device's countdown follows a clock that has moved %i ms", async (jump) => {
  const site = await roomServer();
  const [host, , ben] = await timedDecision(site, 600);
  const sync = vi.spyOn(ben.channel, "sync");
  await host.configure({ paused: true });
  site.time += jump;
  await host.configure({ paused: false });
  await expect.poll(() => ben.view.deadline).toBe(site.time + 600_000);
  // The device asks for the time on its next turn, without waiting for its regular check.
  await sleep(1);
  expect(sync).toHaveBeenCalled();
  await expect.poll(() => Math.round(ben.timeLeft / 100_000)).toBe(6);
});

test.each([
  ["0.4 s after its deadline", 60_400],
  ["1.4 s after its deadline", 61_400],
  ["0.4 s before its deadline", 59_600],
  ["with its clock an hour back", -HOUR],
])("a timer starts again if the server returns %s", async (_name, away) => {
  const site = await roomServer();
  const [host, , ben] = await timedDecision(site, 60);
  await site.restart(() => {
    site.time += away;
  });
  await caughtUp(host, ben);
  expect([ben.view.deadline, ben.actions]).toEqual([site.time + 60_000, ["stand", "sit"]]);
});
