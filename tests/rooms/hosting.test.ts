import { expect, test } from "vitest";
import { isNickname } from "../../src/room/nicknames.ts";
import { caughtUp, outcomeOf, roomServer, VALUE } from "../support/rooms.ts";

const namesSeenBy = ({ view }) => view.players?.map(({ name }) => name);

test("a code can be typed carelessly, and a wrong one is refused", async () => {
  const site = await roomServer();
  const { code } = await site.host();
  expect(code).toMatch(/^[^0O1IL2Z5S8B]{6}$/);
  const typed = ` ${code.slice(0, 3).toLowerCase()}-${code.slice(3)}`;
  expect((await site.join({ code: typed }, "Ana")).code).toBe(code);
  expect(await outcomeOf(site.join({ code: "AAAAAA" }, "Ben"))).toBe("no-room");
});

test("the host can play, add computers, rename and remove", async () => {
  const site = await roomServer();
  const [host, ana, ben] = await site.lobby();
  await host.sitIn("Teacher");
  await host.addComputer("sit-at:15");
  expect(await outcomeOf(host.addComputer("cheat"))).toBe("bad-strategy");
  expect(await outcomeOf(host.rename(1, "ana"))).toBe("name-taken");
  await host.rename(1, "Benjamin");
  await host.remove(0);
  expect([ana.closedBy.code, await outcomeOf(site.resume(ana))]).toEqual(["removed", "removed"]);
  expect(ben.view.you).toMatchObject({ name: "Benjamin", seat: 0 });
  await host.start();
  await site.roll(host, 4, 6);
  expect(host.actions).toEqual(["stand", "sit", "roll"]);
  await caughtUp(host);
  expect(host.view.decided).toEqual([2]);
  expect((await host.record()).players).toEqual(["Benjamin", "Teacher", expect.any(String)]);
});

test("someone removed for their name leaves no trace of it on screen or in the record", async () => {
  const site = await roomServer();
  const [host, ana] = await site.game();
  await host.remove(1);
  expect(JSON.stringify([host.view, ana.view, await host.record()])).not.toContain("Ben");
});

test("a lock keeps newcomers and watchers out, but lets players back", async () => {
  const site = await roomServer();
  const [host, ana] = await site.lobby();
  const watcher = await site.watch(host);
  expect([watcher.view.role, watcher.actions]).toEqual(["watcher", []]);
  await host.configure({ locked: true });
  await expect.poll(() => watcher.closedBy?.code).toBe("room-locked");
  expect(await outcomeOf(site.join(host, "Cy"))).toBe("room-locked");
  expect(await outcomeOf(site.watch(host))).toBe("room-locked");
  expect((await site.resume(ana)).view.seat).toBe(0);
  await host.configure({ locked: false });
  expect(await outcomeOf(site.join(host, "Cy"))).toBe("accepted");
});

test("hidden names reach only the host and their owners", async () => {
  const site = await roomServer();
  const [host, ana] = await site.game({ rules: { word: "A" } });
  const watcher = await site.watch(host);
  await host.configure({ hideNames: true });
  await site.roll(host, 1, 2);
  expect(namesSeenBy(host)).toEqual(["Ana", "Ben"]);
  expect((await ana.record()).players).toEqual(["Ana", "Player 2"]);
  expect(JSON.stringify([watcher.channel.replica, await watcher.record()])).not.toMatch(/Ana|Ben/);
});

test("under generated nicknames, a typed name is neither shown nor stored", async () => {
  const site = await roomServer();
  const [host] = await site.lobby({}, ["Ana"]);
  await host.configure({ nicknames: true });
  await site.join(host, "Benedict");
  expect(namesSeenBy(host).map(isNickname)).toEqual([true, true]);
  expect(JSON.stringify(await site.log(host))).not.toContain("Benedict");
});

test("the host can overrule the name filter, for one name or for all", async () => {
  const site = await roomServer();
  const host = await site.host();
  expect(await outcomeOf(site.join(host, "Dick"))).toBe("name-filtered");
  const pupil = await site.join(host);
  await host.rename(pupil.view.you.id, "Dick");
  await host.configure({ nameFilter: false });
  await site.join(host, "Kike");
  expect(namesSeenBy(host)).toEqual(["Dick", "Kike"]);
});

test("a pass hands a seat, with its sealed choice, to one new device", async () => {
  const site = await roomServer();
  const [host, ana] = await site.game({ settings: {} });
  await site.roll(host, 4, 6);
  await ana.choose("sit");
  await host.configure({ locked: true });
  const pass = await host.handOver(0);
  expect(await outcomeOf(site.claim(host, "AAAAAA"))).toBe("bad-pass");
  const tablet = await site.claim(host, pass.toLowerCase());
  expect(tablet.view).toMatchObject({ seat: 0, choice: "sit", you: { name: "Ana" } });
  await expect.poll(() => ana.closedBy?.code).toBe("removed");
  expect(await outcomeOf(site.claim(host, pass))).toBe("bad-pass");
  expect(await outcomeOf(site.resume(ana))).toBe("removed");
});

test("deleting a room closes every connection and empties its log", async () => {
  const site = await roomServer();
  const [host, ana] = await site.game();
  await host.deleteRoom();
  await expect.poll(() => ana.closedBy?.code).toBe("no-room");
  expect(await site.log(host)).toEqual([]);
  expect(await outcomeOf(site.resume(host))).toBe("no-room");
});

test("pupils and watchers are refused every one of the host's commands", async () => {
  const site = await roomServer();
  const [host, ana] = await site.game();
  const watcher = await site.watch(host);
  const before = await site.log(host);
  for (const intruder of [ana, watcher]) {
    for (const command of [
      { type: "roll", game: 1, step: 0, value: VALUE },
      { type: "start", game: 1, value: VALUE },
      { type: "configure", settings: { locked: true } },
      { type: "sit-in" },
      { type: "add-computer", strategy: "classic" },
      { type: "rename", player: 1, name: "Smelly" },
      { type: "remove", player: 1 },
      { type: "substitute", player: 1, computer: true },
      { type: "hand-over", player: 1, pass: "AAAAAA" },
      { type: "skip", game: 1, step: 0, seat: 1 },
    ]) {
      expect([command, await outcomeOf(intruder.send(command))]).toEqual([command, "not-allowed"]);
    }
    expect(await outcomeOf(intruder.channel.call({ type: "delete" }))).toBe("not-allowed");
  }
  expect(await site.log(host)).toEqual(before);
});
