import { expect, test } from "vitest";
import { roomServer } from "../support/rooms.ts";

test("a device that loses its place is told why, then and when it tries to come back", async () => {
  const site = await roomServer();
  const [host, ann, ben, cy] = await site.lobby({}, ["Ann", "Ben", "Cy"]);
  await ann.leave();
  await host.remove(1);
  await site.claim(host, await host.handOver(2));
  for (const [device, why] of [
    [ann, "You have left the room."],
    [ben, "The host has removed you"],
    [cy, "Your seat has moved to another device"],
  ]) {
    await expect.poll(() => device.closedBy?.message).toContain(why);
    await expect(site.resume(device)).rejects.toThrow(why);
  }
});

test("a second Ann is told about passes, even when the room is full", async () => {
  const site = await roomServer();
  const [host] = await site.lobby({ game: "skip-bo" }, ["Ann", ..."BCDEFGH"]);
  await expect(site.join(host, "Ann")).rejects.toThrow("If that is you, ask the host for a pass");
});

test("a mistyped code or pass, or a name of any length, gets plain advice", async () => {
  const site = await roomServer();
  const [host] = await site.lobby();
  await expect(site.join({ code: "CDF.HJ" }, "Cy")).rejects.toThrow(
    /^A room code has only letters and numbers/,
  );
  await expect(site.claim(host, "CDF.HJ")).rejects.toThrow(/^A pass has 6 letters and numbers/);
  for (const name of [41, 401, 20_000].map((length) => "a".repeat(length))) {
    for (const call of [() => site.join(host, name), () => host.rename(0, name), () => host.sitIn(name)])
      await expect(call()).rejects.toThrow(/^That name is too long: 40 letters/);
  }
});
