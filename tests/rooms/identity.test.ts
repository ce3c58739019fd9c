import { expect, test } from "vitest";
import { isNickname } from "../../src/room/nicknames.ts";
import { unpackIds } from "../../src/room/numbering.ts";
import { caughtUp, outcomeOf, roomServer } from "../support/rooms.ts";

const ONE_ROUND = { rules: { word: "A" } };
const namesIn = async (connection, game) => (await connection.record(game)).players;

async function finishedGame(site, names) {
  const everyone = await site.game(ONE_ROUND, names);
  await site.roll(everyone[0], 1, 2);
  return everyone;
}

test("a player keeps one number when others go and a new game begins", async () => {
  const site = await roomServer();
  const [host, , ben] = await site.lobby({ settings: { hideNames: true } }, ["Ana", "Ben", "Cy", "Dee"]);
  const watcher = await site.watch(host);
  await host.remove(0);
  await host.start();
  await host.remove(2);
  await host.rematch();
  await site.join(host, "Eve");
  await caughtUp(ben, watcher);
  for (const { view } of [ben, watcher])
    expect(unpackIds(view.idJumps, view.totals.length)).toEqual([1, 3, 4]);
  expect(await namesIn(watcher, 1)).toEqual(["Player 2", "Player 3", "Player 4"]);
  const { record, seats } = await host.game(2, { asWatcher: true });
  expect(seats.map(({ name }) => name)).toEqual(["Player 2", "Player 4", "Player 5"]);
  expect(JSON.stringify(record)).not.toMatch(/Ben|Dee|Eve/);
});

test("a computer is no person in its games, even once it has been removed", async () => {
  const site = await roomServer();
  const [host] = await site.lobby(ONE_ROUND, ["Ana"]);
  await host.addComputer();
  await host.start();
  await site.roll(host, 1, 2);
  await host.remove(1);
  await host.rematch();
  expect((await host.game(1)).seats).toEqual([
    { id: 0, name: "Ana", person: true },
    { id: 1, name: "Computer", person: false },
  ]);
});

test("someone who leaves keeps their name in their games, until the host takes it off", async () => {
  const site = await roomServer();
  const [host, ann] = await finishedGame(site, ["Ann", "Ben"]);
  await ann.leave();
  await site.join(host, "Ann");
  expect(await namesIn(host)).toEqual(["Ann", "Ben"]);
  await host.remove(0);
  expect(await namesIn(host)).toEqual(["Player 1", "Ben"]);
});

test("someone who leaves and joins the same game again is on its sheet by name once", async () => {
  const site = await roomServer();
  const [host, ann] = await site.game({}, ["Ann", "Ben"]);
  await ann.leave();
  await site.join(host, "Ann");
  expect((await host.game()).seats.map(({ name }) => name)).toEqual(["Player 1", "Ben", "Ann"]);
});

test("removing someone takes their name off every game, or spares the finished ones", async () => {
  const site = await roomServer();
  const [host] = await finishedGame(site, ["Ann", "Smelly", "Cy"]);
  await host.rematch();
  await host.remove(0, { keepName: true });
  await host.remove(1);
  expect(await namesIn(host, 1)).toEqual(["Ann", "Player 2", "Cy"]);
  expect(await namesIn(host, 2)).toEqual(["Player 1", "Player 2", "Cy"]);
});

test("under nicknames, no name that the host types is stored", async () => {
  const site = await roomServer();
  const host = await site.host({ settings: { nicknames: true } });
  await host.sitIn("Mrs Okafor");
  expect(await outcomeOf(host.rename(0, "Mrs Okafor"))).toBe("bad-name");
  await host.configure({ nicknames: false });
  expect(isNickname(host.view.you.name)).toBe(true);
  expect(JSON.stringify(await site.log(host))).not.toContain("Okafor");
});

test("an earlier game's dice are checked against what this device saw and sent, even after a reload", async () => {
  const site = await roomServer();
  const [host] = await site.game(ONE_ROUND);
  while (!host.view.over) await host.roll();
  await host.rematch();
  await host.roll();
  await host.rematch();
  expect(host.view.finished).toContain(1);
  expect(await host.checkDice(1)).toMatchObject({ fair: true, throws: 1 });

  const { hashes, sent } = host.receipts;
  const receipts = {
    hashes: { ...hashes, 1: hashes[1].slice(1) },
    sent: sent.map((one) => ({ ...one, value: "0" })),
  };
  const reloaded = await site.resume({ code: host.code, token: host.token, receipts });
  expect((await reloaded.checkDice(1)).faults).toEqual([
    "The record's hash is not the one that was published before play.",
    "Throw 1 left out the value that this device sent.",
  ]);
  expect(Object.keys(hashes)).toEqual(["1", "2", "3", "4"]);
});
