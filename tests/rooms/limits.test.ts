import { expect, test } from "vitest";
import { MAX_MESSAGE_BYTES } from "../../src/server/rooms/limits.ts";
import { DAY, HOUR, outcomeOf, rawSocket, roomServer, VALUE } from "../support/rooms.ts";

const disconnection = (socket) => new Promise((resolve) => socket.once("disconnect", resolve));

test("malformed, oversized and flooding clients are refused while a game goes on", async () => {
  const site = await roomServer({ limits: { requestsPerSecond: 30 } });
  const [host, ana] = await site.game();
  const token = "a".repeat(32);
  const { socket, ask } = await rawSocket(site.url);
  socket.emit("request");
  socket.emit("request", { type: "delete" }, "not a function");
  socket.emit("update", {});
  for (const request of [
    null,
    7,
    "host",
    [],
    Buffer.from("bytes"),
    { type: "constructor" },
    { type: "join", code: host.code, token: "short", value: VALUE },
    { type: "join", code: host.code, token, name: {}, value: VALUE },
    { type: "watch", code: "' or 1=1 --" },
    { type: "host", token, game: "skunk", settings: { seconds: -1 } },
    { type: "host", token, game: "skunk", rules: { word: ["GO"] } },
    { type: "ranked", token, device: token, nickname: "My Real Name" },
    {
      type: "command",
      id: "a",
      command: { type: "choose", game: 1, step: 0.5, action: "sit", value: VALUE },
    },
    { type: "score", total: 999 },
  ]) {
    expect([request, (await ask(request)).error.code]).toEqual([request, "bad-request"]);
  }
  expect((await ask({ type: "record" })).error.code).toBe("not-entered");

  const cutOff = disconnection(socket);
  socket.emit("request", "x".repeat(MAX_MESSAGE_BYTES), () => {});
  await cutOff;

  const flooder = await rawSocket(site.url);
  const refusals = new Set();
  while (flooder.socket.connected) {
    const burst = Array.from({ length: 200 }, () => flooder.ask({ type: "record" }));
    for (const { value } of await Promise.allSettled(burst)) refusals.add(value?.error.code);
  }
  expect(refusals).not.toContain("unavailable");

  await site.roll(host, 4, 6);
  expect(ana.actions).toEqual(["stand", "sit"]);
});

test("an address has only so many connections", async () => {
  const site = await roomServer({ limits: { connectionsPerAddress: 1 } });
  await rawSocket(site.url);
  await expect(rawSocket(site.url)).rejects.toThrow();
});

test("a code stops admitting after twelve idle hours, but those who were in can come back", async () => {
  const site = await roomServer();
  const [host, ana] = await site.lobby();
  const pass = await host.handOver(1);
  site.time += 12 * HOUR;
  expect(await outcomeOf(site.watch(host))).toBe("accepted");
  site.time += 1;
  for (const enter of [() => site.join(host, "Cy"), () => site.watch(host), () => site.claim(host, pass)])
    expect(await outcomeOf(enter())).toBe("no-room");
  expect((await site.resume(ana)).view.seat).toBe(0);
  await (await site.resume(host)).start();
  expect(await outcomeOf(site.join(host, "Cy"))).toBe("accepted");
});

test.each([
  [30, {}],
  [3, { keepDays: 3 }],
])("a room is deleted after %i idle days, and a ranked game after one", async (days, limits) => {
  const site = await roomServer({ limits });
  const [idle, used, ranked] = [await site.host(), await site.host(), await site.ranked()];
  const leave = (room) => {
    room.close();
    return expect.poll(() => site.server.hub.room(room.code).audience.size).toBe(0);
  };
  const keptAfter = async (milliseconds) => {
    site.time += milliseconds;
    await site.expireRooms();
    return Promise.all([idle, used, ranked].map(async (room) => (await site.log(room)).length > 0));
  };
  await Promise.all([idle, used, ranked].map(leave));
  expect(await keptAfter(DAY)).toEqual([true, true, true]);
  const back = await site.resume(used);
  await back.addComputer();
  await leave(back);
  expect(await keptAfter(1)).toEqual([true, true, false]);
  expect(await keptAfter((days - 1) * DAY - 1)).toEqual([true, true, false]);
  expect(await keptAfter(1)).toEqual([false, true, false]);
  expect(await outcomeOf(site.resume(idle))).toBe("no-room");
});

test("rooms and ranked games have separate caps, and idle ones do not count", async () => {
  const site = await roomServer({ limits: { maxRooms: 1, maxRankedGames: 1 } });
  const openBoth = async () => [await outcomeOf(site.ranked()), await outcomeOf(site.host())];
  expect(await openBoth()).toEqual(["accepted", "accepted"]);
  expect(await openBoth()).toEqual(["server-full", "server-full"]);
  site.time += HOUR;
  expect(await openBoth()).toEqual(["accepted", "accepted"]);
});

test("an address can open only so many games, and make so many calls, in a minute", async () => {
  const site = await roomServer({
    limits: { roomsPerMinute: 1, rankedGamesPerMinute: 1, apiCallsPerMinute: 1 },
  });
  const tryEach = async () => [
    await outcomeOf(site.ranked()),
    await outcomeOf(site.host()),
    (await fetch(`${site.url}api/leaderboard/all`)).status,
  ];
  expect(await tryEach()).toEqual(["accepted", "accepted", 200]);
  expect(await tryEach()).toEqual(["slow-down", "slow-down", 429]);
});

test("an abandoned game that its timer could play for ever is put away, and wakes for whoever returns", async () => {
  const site = await roomServer();
  const everyone = await site.game({ game: "skunk-1953", settings: { pace: "timer", undecided: "stand" } });
  const [host] = everyone;
  const { hub } = site.server;
  const live = hub.room(host.code);
  for (const one of everyone) one.close();
  await expect.poll(() => live.audience.size).toBe(0);
  site.time += 120_000;
  live.refresh();
  await expect.poll(() => hub.sweep().then(() => hub.room(host.code) === live)).toBe(false);
  site.time += HOUR;
  expect((await site.resume(host)).view).toMatchObject({ step: 2, deadline: site.time + 15_000 });
});
