import { describe, expect, test } from "vitest";
import { makeRecord, parseRecord, replay } from "../../src/index.ts";
import { caughtUp, namesFor, outcomeOf, playOut, roomServer } from "../support/rooms.ts";

const movesOf = async (connection) =>
  (await connection.record()).moves.map((move) =>
    "roll" in move ? { ...move, roll: move.roll.toSorted() } : move,
  );

async function expectItReplays(host) {
  const match = replay(parseRecord(makeRecord(await host.record())));
  expect(match.state).toEqual(host.view.state);
}

describe.each([
  ["skunk", { word: "GO" }],
  ["skunk", { word: "GO", decisions: "open" }],
  ["skunk", { word: "GO", dice: "individual" }],
  ["skunk-1953", { goal: 30, boxRules: true }],
  ["skip-bo", {}],
])("%s %j", (game, rules) => {
  test.each(["hand", "all-decided", "timer"])(
    "plays to the end at the pace %s, with fair dice",
    async (pace) => {
      const site = await roomServer();
      const [host, ...players] = await site.lobby({ game, rules, settings: { pace } });
      const watcher = await site.watch(host);
      await host.addComputer();
      await host.start();
      const everyone = [host, ...players, watcher];
      await playOut(everyone, () => site.pass(3000, ...everyone), {
        rolls: (one) => pace === "hand" || one !== host,
      });
      await expectItReplays(host);
      for (const one of everyone) {
        expect(one.view.state).toEqual(host.view.state);
        expect(await one.checkDice()).toMatchObject({ fair: true, throws: host.view.step });
      }
    },
  );
});

test("when the host rolls, the undecided sit, and the record marks them", async () => {
  const site = await roomServer();
  const [host, ana, ben] = await site.game({}, ["Ana", "Ben", "Cy"]);
  await site.roll(host, 4, 6);
  await Promise.all([ana.choose("stand"), ben.choose("sit")]);
  expect(await movesOf(host)).toEqual([{ roll: [4, 6] }]);
  await site.roll(host, 2, 3);
  expect(await movesOf(host)).toEqual([{ roll: [4, 6] }, { sit: [1, 2], byDefault: [2] }, { roll: [2, 3] }]);
  await expectItReplays(host);
});

test("the host may have the undecided stay standing", async () => {
  const site = await roomServer();
  const [host, ana] = await site.game({ settings: { undecided: "stand" } });
  await site.roll(host, 4, 6);
  await ana.choose("sit");
  await site.roll(host, 2, 3);
  expect((await movesOf(host)).slice(1)).toEqual([{ sit: [0] }, { roll: [2, 3], byDefault: [1] }]);
  await expectItReplays(host);
});

test("a timer waits its full time, is not put back by arrivals, and stops for a pause", async () => {
  const site = await roomServer();
  const [host, ana] = await site.game({ settings: { pace: "timer", seconds: 100 } });
  await site.roll(host, 4, 6);
  const deadline = site.time + 100_000;
  await site.pass(99_999, host);
  await (await site.join(host, "Cy")).leave();
  await caughtUp(host, ana);
  expect([host.view.deadline, ana.view.deadline, ana.view.state.round]).toEqual([deadline, deadline, 1]);

  await host.configure({ paused: true });
  await site.pass(500_000, ana);
  expect([ana.actions, ana.timeLeft, await outcomeOf(ana.choose("sit"))]).toEqual([[], null, "paused"]);
  await host.configure({ paused: false });
  expect(ana.view.deadline).toBe(site.time + 100_000);
  await site.pass(100_000, host);
  expect((await movesOf(host)).at(-1)).toEqual({ sit: [0, 1], byDefault: [0, 1] });
});

test("with no timer, the dice wait for the last to decide", async () => {
  const site = await roomServer();
  const [host, ana, ben] = await site.game({ settings: { pace: "all-decided" } });
  await site.roll(host, 4, 6);
  await ana.choose("stand");
  await site.pass(3_600_000, host);
  expect(host.view).toMatchObject({ step: 1, decided: [0] });
  await ben.choose("stand");
  await site.pass(1000, host);
  expect(host.view.step).toBe(2);
});

test("under open decisions a sit lets the others choose again, and only a roll makes a sit too late", async () => {
  const site = await roomServer();
  const [host, ana, ben, cy] = await site.game({ rules: { decisions: "open" } }, ["Ana", "Ben", "Cy"]);
  await site.roll(host, 4, 6);
  const { moment } = ana;
  await ana.choose("stand");
  expect([ana.actions, ben.view.decided]).toEqual([["sit"], [0]]);
  await ben.choose("sit");
  expect(ana.actions).toEqual(["stand", "sit"]);
  await cy.choose("stand");
  await ana.send({ type: "choose", ...moment, action: "sit", value: "0".repeat(16) });
  await cy.choose("stand");
  await site.roll(host, 2, 2);
  const late = cy.send({ type: "choose", ...moment, action: "sit", value: "0".repeat(16) });
  expect(await outcomeOf(late)).toBe("too-late");
  expect(host.view.totals).toEqual([10, 10, 0]);
});

test("a late arrival joins Skunk at the next round with 0, and a leaver cannot win", async () => {
  const site = await roomServer();
  const [host, ana, ben] = await site.game({ rules: { word: "GO" } });
  await site.roll(host, 6, 6);
  const cy = await site.join(host, "Cy");
  expect([cy.view.seat, cy.actions]).toEqual([2, []]);
  await ana.choose("sit");
  await ben.leave();
  await ana.leave();
  expect(ben.closedBy.code).toBe("removed");
  await site.roll(host, 2, 2);
  const dee = await site.join(host, "Dee");
  await cy.choose("sit");
  expect(host.view).toMatchObject({ totals: [12, 0, 4], winners: [2] });
  expect(await movesOf(host)).toEqual([
    { roll: [6, 6] },
    { join: "Cy" },
    { leave: 1 },
    { sit: [0] },
    { leave: 0 },
    { roll: [2, 2] },
    { sit: [2] },
  ]);
  await expectItReplays(host);
  // The last round had begun, so Dee waited for the next game.
  expect(dee.view.seat).toBeNull();
  await host.rematch();
  expect([cy.view.seat, dee.view.seat]).toEqual([0, 1]);
});

test("an absent player's turn can be skipped, banking anything at stake", async () => {
  const site = await roomServer();
  const [host, ...players] = await site.game({ game: "skunk-1953" });
  const [first] = host.view.next.seats;
  expect(await outcomeOf(host.roll())).toBe("not-allowed");
  expect(await outcomeOf(players[1 - first].roll())).toBe("not-standing");
  await host.skipTurn();
  await site.roll(players[1 - first], 4, 6);
  await host.skipTurn();
  expect(await movesOf(host)).toEqual([
    { first },
    { skip: first },
    { roll: [4, 6] },
    { sit: [1 - first], byDefault: [1 - first] },
  ]);
  await expectItReplays(host);
});

test("a computer can mind a seat and give it back, and finishes a leaver's game", async () => {
  const site = await roomServer();
  const [host, ...players] = await site.game({ game: "skunk-1953", rules: { goal: 20 } });
  const [seat] = host.view.next.seats;
  await host.substitute(seat);
  expect([players[seat].actions, await outcomeOf(players[seat].roll())]).toEqual([[], "not-allowed"]);
  await host.substitute(seat, false);
  expect(players[seat].actions).toEqual(["roll"]);
  await host.substitute(seat);
  await players[1 - seat].leave();
  await playOut([host], () => site.pass(3000, host));
  await expectItReplays(host);
});

test("a rematch keeps the room, the names and the chips, and has a new secret", async () => {
  const site = await roomServer();
  const everyone = await site.game({ game: "skunk-1953", rules: { goal: 20, boxRules: true } });
  const [host, ana] = everyone;
  await playOut(everyone);
  const { state, hash, nextHash } = host.view;
  await site.join(host, "Cy");
  await host.rematch();
  expect(state.chips).not.toEqual([50, 50]);
  expect(await ana.record()).toMatchObject({ players: ["Ana", "Ben", "Cy"], chips: [...state.chips, 50] });
  expect(ana.view).toMatchObject({ gameNumber: 2, hash: nextHash, state: { chips: [...state.chips, 50] } });
  expect((await ana.record(1)).proof.hash).toBe(hash);
  await host.rematch({ game: "skunk" });
  expect(ana.view).toMatchObject({ game: "skunk", rules: { decisions: "sealed" }, totals: [0, 0, 0] });
});

test.each([
  ["skunk", { decisions: "open" }],
  ["skunk", { dice: "individual" }],
  ["skunk-1953", {}],
  ["skip-bo", {}],
])("%s %j holds eight, and a ninth can watch", async (game, rules) => {
  const site = await roomServer();
  const [host] = await site.lobby({ game, rules }, namesFor(8));
  expect(await outcomeOf(site.join(host, "Ninth"))).toBe("room-full");
  expect(await outcomeOf(host.addComputer())).toBe("room-full");
  expect((await site.watch(host)).view.players).toHaveLength(8);
});

test("a game does not start with too many players for its rules, or too few", async () => {
  const site = await roomServer();
  const [host] = await site.lobby({}, namesFor(9));
  expect(await outcomeOf(host.start({ game: "skip-bo" }))).toBe("room-full");
  expect(await outcomeOf((await site.host()).start())).toBe("bad-players");
  expect(await outcomeOf(site.host({ rules: { word: "" } }))).toBe("bad-rule");
  expect(await outcomeOf(site.host({ game: "chess" }))).toBe("unknown-game");
});
