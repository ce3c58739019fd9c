import { expect, onTestFinished, test } from "vitest";
import { joinRoom } from "../../src/client/index.ts";
import { MAX_ASKS_PER_MINUTE, MAX_WAITING } from "../../src/room/waiting-list.ts";
import { postgresForThisFile } from "../support/postgres.ts";
import { caughtUp, outcomeOf, rawSocket, roomServer, VALUE } from "../support/rooms.ts";

const postgres = await postgresForThisFile();

/** Resolves once this name is waiting. `joining` settles when the host answers. */
function ask({ url }, { code }, name) {
  return new Promise((resolve, reject) => {
    const onWaiting = (wait) => {
      onTestFinished(wait.cancel);
      resolve({ ...wait, joining });
    };
    const joining = joinRoom(url, { code, name, onWaiting, patience: 80_000 });
    joining.catch(reject);
  });
}

const waitingFor = (host) => expect.poll(() => host.view.waiting);

test("a name waits, seen by the host alone, and is seated once let in, even if the room has been locked", async () => {
  const site = await roomServer();
  const [host, ana] = await site.lobby({}, ["Annalise"]);
  const watcher = await rawSocket(site.url);
  await watcher.ask({ type: "watch", code: host.code });
  const { number, joining } = await ask(site, host, "Dick");
  await waitingFor(host).toEqual([{ number, name: "Dick" }]);
  await watcher.ask({ type: "sync", revision: 0, rosterRevision: 0 });
  await caughtUp(ana);
  expect(JSON.stringify([watcher.heard, ana.view])).not.toContain("Dick");
  expect(await outcomeOf(ana.send({ type: "let-in", number }))).toBe("not-allowed");

  await host.configure({ locked: true });
  await host.letIn(number);
  expect((await joining).view.you).toMatchObject({ name: "Dick", seat: 1 });
  expect(host.view.waiting).toEqual([]);
  await site.restart();
  expect((await site.resume(await joining)).view.you.name).toBe("Dick");
});

test("a client that cannot wait is refused at once, without blame, and its name is not stored", async () => {
  const site = await roomServer();
  const host = await site.host();
  const { code, message } = await site.join(host, "Dick").catch((error) => error);
  expect(code).toBe("name-filtered");
  expect(message).not.toMatch(/rude|offensive|bad|filter|allowed/i);
  expect(JSON.stringify(await site.log(host))).not.toContain("Dick");
});

test("a request ends when it is turned away or given up", async () => {
  const site = await roomServer();
  const host = await site.host();
  const [first, second] = [await ask(site, host, "Dick"), await ask(site, host, "Kike")];
  await host.turnAway(first.number);
  expect(await outcomeOf(first.joining)).toBe("name-filtered");
  second.cancel();
  expect(await outcomeOf(second.joining)).toBe("closed");
  await waitingFor(host).toEqual([]);
  expect(await outcomeOf(host.letIn(second.number))).toBe("bad-seat");
});

test("with names hidden not even the host is sent the name, and turning the filter off lets it in", async () => {
  const site = await roomServer();
  const host = await site.host({ settings: { hideNames: true } });
  const { number, joining } = await ask(site, host, "Dick");
  await waitingFor(host).toEqual([{ number, name: null }]);
  await host.configure({ nameFilter: false });
  expect((await joining).view.seat).toBe(0);
  await waitingFor(host).toEqual([]);
});

test("requests are limited in number and in rate, and other names still get in", async () => {
  const site = await roomServer();
  const host = await site.host();
  let tokens = 0;
  async function askAfresh() {
    const token = String(++tokens).padStart(32, "0");
    const socket = await rawSocket(site.url);
    const reply = await socket.ask({
      type: "join",
      code: host.code,
      token,
      name: "Dick",
      value: VALUE,
      mayWait: true,
    });
    return reply.waiting ?? reply.error.code;
  }
  for (let number = 1; number <= MAX_WAITING; number++) expect(await askAfresh()).toBe(number);
  expect(await askAfresh()).toBe("name-filtered");
  expect(await outcomeOf(site.join(host, "Harshit"))).toBe("accepted");

  for (let number = 1; number <= MAX_WAITING; number++) await host.turnAway(number);
  for (let number = MAX_WAITING + 1; number <= MAX_ASKS_PER_MINUTE; number++)
    expect(await askAfresh()).toBe(number);
  expect(await askAfresh()).toBe("name-filtered");
  await site.pass(60_000);
  expect(await askAfresh()).toBe(MAX_ASKS_PER_MINUTE + 1);
});

test("a pupil on one server, which restarts, is let in by a host on another", async () => {
  const databaseUrl = await postgres.newDatabase();
  const east = await roomServer({ databaseUrl });
  const west = await roomServer({ databaseUrl, beside: east });
  const host = await east.host();
  const { joining } = await ask(west, host, "Dick");
  await waitingFor(host).toEqual([{ number: 1, name: "Dick" }]);
  await west.restart();
  await waitingFor(host).toEqual([{ number: 2, name: "Dick" }]);
  await host.letIn(2);
  expect((await joining).view.you.name).toBe("Dick");
});
