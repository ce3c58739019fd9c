import { expect, test, vi } from "vitest";
import { createLogger } from "../../src/server/logger.ts";
import { openStore } from "../../src/server/store/store.ts";
import { refusal, run, runJson, serve } from "../support/command.ts";
import { postgresForThisFile } from "../support/postgres.ts";
import { clientsOf, outcomeOf, playOut, rawSocket, roomServer } from "../support/rooms.ts";
import { scratchFolder } from "../support/scratch.ts";

const postgres = await postgresForThisFile();

async function contentsOf(options) {
  const { db, close } = await openStore(options);
  const tables = (await db.introspection.getTables()).map(({ name }) => name);
  const contents = {};
  for (const table of tables.filter((name) => !/^(health|wrong_codes|socket_io)/.test(name))) {
    const rows = await db.selectFrom(table).selectAll().execute();
    contents[table] = rows.map((row) => JSON.stringify(row)).sort();
  }
  await close();
  return contents;
}

test("a live store is backed up, and the copy moves whole into PostgreSQL, where the game goes on", async () => {
  const site = await roomServer();
  await playOut([await site.ranked()]);
  const [host, ana] = await site.game({}, ["Zoë 🦨", "Ben"]);
  await site.roll(host, 4, 6);
  await ana.choose("sit");
  // More rows than are copied at once.
  const padding = Array.from({ length: 1200 }, (_, index) => ({ id: `p${index}`, nickname: "Bold Fox" }));
  await site.server.store.db.insertInto("players").values(padding).execute();

  const copy = scratchFolder();
  await runJson(["backup", copy, "--data", site.data]);
  expect(await run(["backup", copy, "--data", site.data])).toEqual(refusal("already a database"));
  const databaseUrl = await postgres.newDatabase();
  const move = (data) => run(["move", "--data", data, "--database-url", databaseUrl]);
  expect(await move(site.data)).toEqual(refusal("A server is already using"));
  expect((await move(copy)).stdout).toContain("Moved 2 rooms and 1 score.");
  expect(await move(copy)).toEqual(refusal("already holds"));
  expect(await contentsOf({ databaseUrl })).toEqual(await contentsOf({ data: site.data }));

  const moved = await roomServer({ databaseUrl, beside: site });
  expect((await moved.resume(ana)).view).toMatchObject({
    points: 10,
    choice: "sit",
    you: { name: "Zoë 🦨" },
  });
  expect(await runJson(["leaderboard"], { env: { DATABASE_URL: databaseUrl } })).toMatchObject({
    players: 1,
  });
});

test("a second server on one embedded store is refused until the first has gone", async () => {
  const site = await roomServer();
  expect(await run(["serve", "--port", "0", "--data", site.data])).toEqual(refusal("already using"));
  await site.server.close();
  expect((await serve(["--data", site.data])).url).toMatch(/^http/);
});

test.each([
  [["backup", "copy", "--data", "nowhere"], "no database in"],
  [["move"], "--database-url"],
  [["serve", "--database-url", "mysql://me:hunter2@127.0.0.1/dice"], "must look like postgres"],
  [["serve", "--trust-proxy", "everyone"], "trusted proxy"],
])("%j is refused", async (args, words) => {
  const result = await run(args, { cwd: scratchFolder(), env: { ONE_MORE_ROLL_DATA: "data" } });
  expect(result).toEqual(refusal(words));
  expect(result.stderr).not.toContain("hunter2");
});

test("a database that turns us away is named, without its password", async () => {
  const url = Object.assign(new URL(await postgres.newDatabase()), { password: "hunter2" });
  const result = await run(["serve", "--database-url", url.href]);
  expect(result).toEqual(refusal(`PostgreSQL at ${url.host}.*authentication failed`));
  expect(result.stderr).not.toContain("hunter2");
});

test("every setting has an environment variable", async () => {
  const help = (await run(["serve", "--help"])).stdout.split(/^ {2}(?=-)/m).slice(1);
  const flagsOnly = help.filter((text) => !text.includes("env:")).map((text) => text.split(" ")[0]);
  expect(flagsOnly).toEqual(["--json", "-h,"]);
});

test("set up by its environment, a server logs JSON without names or tokens, and stops cleanly on SIGTERM", async () => {
  const env = {
    DATABASE_URL: await postgres.newDatabase(),
    ONE_MORE_ROLL_BASE_PATH: "/dice",
    ONE_MORE_ROLL_LOG_LEVEL: "info",
    ONE_MORE_ROLL_MAX_ROOMS: "1",
  };
  const { url, child, finished } = await serve([], { env });
  const clients = clientsOf(url);
  const [host, zelda] = await clients.game({}, ["Zelda"]);
  expect([new URL(url).pathname, await outcomeOf(clients.host())]).toEqual(["/dice/", "server-full"]);
  child.kill("SIGTERM");
  const { status, stderr } = await finished;
  const lines = stderr
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([status, lines[0].store, lines.at(-1).msg]).toEqual([0, "postgres", "stopped"]);
  for (const secret of ["Zelda", zelda.token, host.token, host.code]) expect(stderr).not.toContain(secret);
});

test("a database's error is logged without the row that it quotes", async () => {
  const { db, close } = await openStore({ databaseUrl: await postgres.newDatabase() });
  const err = await db
    .insertInto("players")
    .values({ id: "Zelda" })
    .execute()
    .catch((error) => error);
  await close();
  const write = vi.fn();
  createLogger("warn", { write }).error({ err }, "failed");
  expect(err.detail).toContain("Zelda");
  expect(write.mock.calls).toEqual([[expect.not.stringContaining("Zelda")]]);
  expect(JSON.parse(write.mock.calls[0][0]).err.code).toBe(err.code);
});

test("a draining server answers the move in hand, and turns the next away", async () => {
  const site = await roomServer();
  const { code, token } = await site.host();
  const { ask } = await rawSocket(site.url);
  await ask({ type: "resume", code, token });
  const { rooms } = site.server.store;
  const append = rooms.append.bind(rooms);
  let finishWrite = null;
  vi.spyOn(rooms, "append").mockImplementationOnce(async (batch) => {
    await new Promise((resolve) => {
      finishWrite = resolve;
    });
    return append(batch);
  });
  const adding = (id) => ask({ type: "command", id, command: { type: "add-computer", strategy: "classic" } });
  const inHand = adding("a");
  await expect.poll(() => finishWrite).not.toBeNull();
  const closing = site.server.close();
  expect((await adding("b")).error.code).toBe("unavailable");
  finishWrite();
  expect((await inHand).error).toBeUndefined();
  await closing;
});
