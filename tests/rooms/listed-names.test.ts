import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listedNames } from "../../src/client/index.ts";
import { namesFor, outcomeOf, roomServer } from "../support/rooms.ts";

async function roomListing(names, options) {
  const site = await roomServer(options);
  const host = await site.host();
  await host.listNames(names);
  return { site, host, offered: (code = host.code) => listedNames(site.url, { code, patience: 80_000 }) };
}

test("a listed name is taken once, is free again when its holder leaves, and outlasts a restart", async () => {
  const { site, host, offered } = await roomListing(["Ana Lopez", "Ben"]);
  const ana = await site.join(host, "ana lopez");
  await site.join(host, "Visitor");
  expect(host.view.players.map(({ name }) => name)).toEqual(["Ana Lopez", "Visitor"]);
  expect(await outcomeOf(site.join(host, "Ana Lopez"))).toBe("name-taken");
  await site.restart();
  expect(await offered()).toEqual([
    { name: "Ana Lopez", taken: true },
    { name: "Ben", taken: false },
  ]);
  await ana.leave();
  expect((await offered()).map(({ taken }) => taken)).toEqual([false, false]);
});

test("only the host lists names, and the name filter lets those through", async () => {
  const { site, host } = await roomListing([]);
  expect(await outcomeOf(site.join(host, "Shit"))).toBe("name-filtered");
  const guest = await site.join(host, "Gus");
  expect(await outcomeOf(guest.send({ type: "list-names", names: ["Shit"] }))).toBe("not-allowed");
  await host.listNames(["Shit"]);
  expect((await site.join(host, "Shit")).view.you.name).toBe("Shit");
});

test("no names are offered while they are hidden, nicknames are required or the room is locked", async () => {
  const { site, host, offered } = await roomListing(["Ana"]);
  await host.configure({ hideNames: true });
  expect(await offered()).toEqual([]);
  await host.configure({ hideNames: false, nicknames: true });
  expect(await offered()).toEqual([]);
  expect(await outcomeOf(host.listNames(["Zebedee"]))).toBe("not-allowed");
  expect(JSON.stringify(await site.log(host))).not.toContain("Zebedee");
  await host.configure({ nicknames: false, locked: true });
  expect(await outcomeOf(offered())).toBe("room-locked");
});

test("asking for the names of a room that is not there counts as a wrong code", async () => {
  const { offered } = await roomListing([], { limits: { wrongCodesPerMinute: 1 } });
  expect([await outcomeOf(offered("22222")), await outcomeOf(offered("33333"))]).toEqual([
    "no-room",
    "slow-down",
  ]);
});

test("a room lists a thousand of the longest names, and refuses a longer list or name whole", async () => {
  const { host, offered } = await roomListing(namesFor(999).map((name) => name + "👩‍🚀".repeat(36)));
  expect(await outcomeOf(host.listNames(["Ana", "x".repeat(41)]))).toBe("bad-name");
  expect(await outcomeOf(host.listNames(["Ana", "Ben"]))).toBe("room-full");
  await host.listNames(["Cy"]);
  expect(await offered()).toHaveLength(1000);
});

test("deleting the room erases its list from the data folder", async () => {
  const { site, host, offered } = await roomListing(["Zebedee"]);
  const isOnDisk = () =>
    readdirSync(site.data).some((file) => readFileSync(join(site.data, file)).includes("Zebedee"));
  await site.restart(() => expect(isOnDisk()).toBe(true));
  await host.deleteRoom();
  expect(await outcomeOf(offered())).toBe("no-room");
  await site.restart(() => expect(isOnDisk()).toBe(false));
});
