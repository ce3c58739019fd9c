import { expect, test } from "vitest";
import { replay } from "../../src/index.ts";
import { checkDice } from "../../src/library.ts";
import { hashOf } from "../../src/room/proof.ts";
import { addScore } from "../../src/server/store/leaderboards.ts";
import { refusal, run, runJson } from "../support/command.ts";
import { recordOf } from "../support/moves.ts";
import { breakTheDisk, DAY, HOUR, outcomeOf, playOut, roomServer } from "../support/rooms.ts";

const [ANA, BEN, CY] = ["a", "b", "c"].map((digit) => digit.repeat(32));

function call(site, path, { device, method, body } = {}) {
  const headers = device ? { Authorization: `Bearer ${device}` } : {};
  return fetch(`${site.url}api/${path}`, { method, headers, body: body && JSON.stringify(body) });
}

const board = async (site, name, device) => (await call(site, `leaderboard/${name}`, { device })).json();
const ranks = async (site, name) => (await board(site, name)).entries.map(({ rank, id }) => `${rank}:${id}`);

function score(site, id, device, total, ago = 0) {
  const entry = { id, player: hashOf(device), nickname: "Bold Fox", total, finishedAt: site.time - ago };
  return site.server.store.db.transaction().execute((db) => addScore(db, { ...entry, record: recordOf([]) }));
}

test("a ranked game's total reaches every board once, with a replay that outlives the room", async () => {
  const site = await roomServer();
  const ana = await site.ranked(ANA);
  expect(ana.view).toMatchObject({ ranked: true, rules: {}, phase: "playing", seat: 0 });
  await site.roll(ana, 4, 6);
  await site.pass(HOUR, ana);
  expect([ana.view.step, (await board(site, "all")).entries]).toEqual([1, []]);
  await playOut([ana]);
  expect((await ana.checkDice()).fair).toBe(true);

  await site.restart();
  await ana.record();
  site.time += HOUR;
  const you = { id: expect.any(String), rank: 1, nickname: "Plucky Otter", total: ana.view.totals[0] };
  for (const name of ["today", "week", "all"])
    expect(await board(site, name, ANA)).toEqual({ entries: [you], players: 1, you });
  expect(await site.server.store.db.selectFrom("scores").select("id").execute()).toHaveLength(1);

  ana.close();
  await expect.poll(() => site.server.hub.room(ana.code).audience.size).toBe(0);
  site.time += 2 * DAY;
  await site.expireRooms();
  const record = await (await call(site, `entries/${(await board(site, "all", ANA)).you.id}`)).json();
  expect([await site.log(ana), replay(record).totals, checkDice(record).fair]).toEqual([
    [],
    ana.view.totals,
    true,
  ]);
});

test("a score is stored with the move that ends the game, even if the first try fails", async () => {
  const site = await roomServer();
  const ana = await site.ranked(ANA);
  for (let round = 1; round < 5; round++) await site.roll(ana, 1, 2);
  const disk = breakTheDisk(site);
  const ending = site.roll(ana, 1, 2);
  await expect.poll(() => disk.append.mock.calls.length).toBeGreaterThan(0);
  expect((await board(site, "all")).players).toBe(0);
  disk.mend();
  await ending;
  expect((await board(site, "all")).players).toBe(1);
});

test("a ranked game cannot be joined, watched or changed", async () => {
  const site = await roomServer();
  const ana = await site.ranked(ANA);
  expect([await outcomeOf(site.join(ana, "Ben")), await outcomeOf(site.watch(ana))]).toEqual([
    "no-room",
    "no-room",
  ]);
  for (const command of [
    { type: "rename", player: 0, name: "Ana Real" },
    { type: "remove", player: 1 },
    { type: "start", game: 1, value: "0".repeat(16) },
    { type: "configure", settings: { pace: "timer" } },
    { type: "leave" },
  ]) {
    expect(await outcomeOf(ana.send(command))).toBe("not-allowed");
  }
});

test("each board has each player's best in its period, and equal totals share a rank", async () => {
  const site = await roomServer();
  await score(site, "a3", ANA, 150, 3 * DAY);
  await score(site, "a2", ANA, 90, 2 * DAY);
  await score(site, "b1", BEN, 70, HOUR);
  await score(site, "a1", ANA, 70);
  await score(site, "b2", BEN, 20);
  await score(site, "c1", CY, 0);
  expect(await ranks(site, "today")).toEqual(["1:b1", "1:a1", "3:c1"]);
  expect(await ranks(site, "week")).toEqual(["1:a2", "2:b1", "3:c1"]);
  expect(await ranks(site, "all")).toEqual(["1:a3", "2:b1", "3:c1"]);
  site.time += 12 * HOUR;
  expect(await board(site, "today", ANA)).toEqual({ entries: [], players: 0, you: null });
});

test("a player far down the board still sees their rank, and nobody's identity is shown", async () => {
  const site = await roomServer();
  for (let total = 1; total <= 60; total++) await score(site, String(total), `device ${total}`, total);
  await score(site, "a1", ANA, 0);
  const all = await board(site, "all", ANA);
  expect([all.entries.length, all.players, all.you.rank]).toEqual([50, 61, 61]);
  expect(JSON.stringify(all)).not.toContain(hashOf(ANA));
});

test("a device can take another generated nickname, and delete its own entries alone", async () => {
  const site = await roomServer();
  await score(site, "a1", ANA, 90);
  await score(site, "b1", BEN, 70);
  const rename = (device, nickname) => call(site, "player", { device, method: "PUT", body: { nickname } });
  const refused = [
    await rename(ANA, "Ana Smith"),
    await rename(ANA, "x".repeat(20_000)),
    await rename(undefined, "Wise Owl"),
    await call(site, "player", { method: "DELETE", device: "nonsense" }),
    await call(site, "leaderboard/year"),
  ];
  expect(refused.map(({ status }) => status)).toEqual([400, 413, 401, 401, 404]);
  await rename(ANA, "Wise Owl");
  expect((await board(site, "all")).entries.map(({ nickname }) => nickname)).toEqual([
    "Wise Owl",
    "Bold Fox",
  ]);
  expect((await (await call(site, "entries/a1")).json()).players[0]).toBe("Wise Owl");

  await call(site, "player", { method: "DELETE", device: ANA });
  for (const name of ["today", "week", "all"]) expect(await ranks(site, name)).toEqual(["1:b1"]);
  expect((await call(site, "entries/a1")).status).toBe(404);
});

test("the operator can delete any entry while the server runs, and the next best takes its place", async () => {
  const site = await roomServer();
  await score(site, "a1", ANA, 90);
  await score(site, "a2", ANA, 10);
  await score(site, "b1", BEN, 70);
  const command = ["leaderboard", "--data", site.data];
  expect(await runJson([...command, "--delete", "a1"])).toMatchObject({ players: 2 });
  expect(await ranks(site, "today")).toEqual(["1:b1", "2:a2"]);
  expect((await run(command)).stdout).toMatch(/1\. Bold Fox +70 +b1/);
  expect(await run([...command, "--delete", "a1"])).toEqual(refusal("no entry"));
});
