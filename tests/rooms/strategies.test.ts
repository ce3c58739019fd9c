import { expect, test } from "vitest";
import { knownDuel } from "../../src/analysis/solutions.ts";
import { findGame } from "../../src/games/catalogue.ts";
import { games } from "../../src/games/list.ts";
import { offersPerfect } from "../../src/room/computers.ts";
import { caughtUp, outcomeOf, playOut, roomServer } from "../support/rooms.ts";

test("the Expert is offered under standard rules only, also when the rules change later", async () => {
  expect([
    offersPerfect(findGame("skunk"), { decisions: "sealed", word: "SKUNK" }),
    offersPerfect(findGame("skip-bo"), {}),
    offersPerfect(findGame("skunk-1953"), { goal: 50 }),
  ]).toEqual([true, true, false]);

  const site = await roomServer();
  const [varied] = await site.lobby({ rules: { word: "GO" } });
  await expect(varied.addComputer("perfect")).rejects.toThrow("only the standard rules");
  const [host] = await site.lobby();
  await host.addComputer("perfect");
  expect(host.view.players.map(({ name }) => name)).toEqual(["Ana", "Ben", "Expert"]);
  expect(await outcomeOf(host.start({ game: "skunk", rules: { word: "GO" } }))).toBe("bad-strategy");
  expect(host.view.phase).toBe("lobby");
});

test("while the Expert's game is being solved other rooms play on, and no roll makes its choice for it", async () => {
  const sealed = { game: games.skunk, rules: { decisions: "sealed" } };
  const site = await roomServer();
  const [other] = await site.game();
  const [host, ana] = await site.lobby({}, ["Ana"]);
  await host.addComputer("perfect");
  await host.start();
  await site.roll(host, 2, 3);
  expect(knownDuel(sealed)).toBeUndefined();

  await ana.choose("stand");
  const rolled = site.roll(host, 2, 3);
  await site.roll(other, 4, 6);
  await rolled;
  expect(knownDuel(sealed)).toBeDefined();
  expect(host.view.state.standing).toEqual([0, 1]);

  await playOut([host, ana], () => site.pass(5000, host, ana));
  expect((await host.record()).moves.filter(({ byDefault }) => byDefault)).toEqual([]);
});

test("a player's strategy reaches the host alone, replaces their last, and outlives a restart", async () => {
  const site = await roomServer();
  const [host, ana, ben] = await site.lobby();
  const watcher = await site.watch(host);
  const strategiesFor = ({ view }) => view.players.map(({ strategy }) => strategy);
  await ana.submitStrategy("sit-at:20");
  expect([ana.view.you.strategy, ben.view.you.strategy]).toEqual(["sit-at:20", null]);
  await host.start();
  await ana.submitStrategy("rolls:3");
  expect(strategiesFor(host)).toEqual(["rolls:3", null]);

  const refused = [
    await outcomeOf(ana.submitStrategy("process.exit()")),
    await outcomeOf(ana.submitStrategy(`targets:${"1/".repeat(100)}1`)),
    await outcomeOf(watcher.submitStrategy("classic")),
    await outcomeOf(host.submitStrategy("classic")),
  ];
  expect(refused).toEqual(["bad-strategy", "bad-request", "not-allowed", "not-now"]);

  await site.restart();
  await caughtUp(host, ana, ben, watcher);
  expect([ana.view.you.strategy, ...[host, ben, watcher].map(strategiesFor)]).toEqual([
    "rolls:3",
    ["rolls:3", null],
    [null, null],
    [null, null],
  ]);
});
