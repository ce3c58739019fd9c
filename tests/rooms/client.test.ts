import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect, createServer as createTcpServer } from "node:net";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { hostRoom } from "../../src/client/index.ts";
import { replay } from "../../src/index.ts";
import { clientsOf, outcomeOf, playOut, roomServer } from "../support/rooms.ts";

const EXAMPLE = `
import { hostRoom, joinRoom } from "one-more-roll/client";
const url = process.argv[1];
const host = await hostRoom(url, { game: "skunk", rules: { word: "GO" } });
const ana = await joinRoom(url, { code: host.code, name: "Ana" });
await host.start();
await host.roll();
if (ana.actions.includes("sit")) await ana.choose("sit");
const record = await host.record();
ana.close();
host.close();
console.log(JSON.stringify(record));
`;

test("a script on the published client plays a round, and then exits", async () => {
  const { url } = await roomServer();
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", EXAMPLE, url]);
  const record = JSON.parse(stdout);
  expect(record).toMatchObject({ players: ["Ana"], rules: { word: "GO", decisions: "sealed" } });
  expect(replay(record).state.round).toBe(2);
});

test("a bot can be written on `onChange` and `actions` alone", async () => {
  const site = await roomServer();
  const [host, ...bots] = await site.lobby({ game: "skunk-1953", rules: { goal: 20 } });
  for (const bot of bots) {
    bot.onChange(() => {
      if (bot.actions.includes("sit")) void bot.choose("sit");
      else if (bot.actions.includes("roll")) void bot.roll();
    });
  }
  await host.start();
  await expect.poll(() => host.view.over && bots.every(({ view }) => view.over)).toBe(true);
  for (const bot of bots) expect((await bot.checkDice()).fair).toBe(true);
});

test("the client falls back to HTTP behind a proxy that adds a prefix and blocks WebSockets", async () => {
  const site = await roomServer();
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const onward = request(site.url + url.replace("/games/dice/", ""), { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  }).on("upgrade", (_request, socket) => socket.destroy());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  const clients = clientsOf(`http://127.0.0.1:${proxy.address().port}/games/dice/`);
  const everyone = await clients.game({ rules: { word: "GO" } });
  await playOut(everyone);
  expect((await everyone[1].checkDice()).fair).toBe(true);
});

test("it polls while WebSockets hang, and tries them again once a connection has gone silent", async () => {
  const site = await roomServer();
  const open = [];
  const openings = [];
  let hanging = true;
  let swallowPosts = false;
  const proxy = createTcpServer((client) => {
    const onward = connect(new URL(site.url).port, "127.0.0.1");
    for (const end of [client, onward]) open.push(end.on("error", () => {}));
    client.once("data", (bytes) => {
      const [line, transport] = /^.*transport=(\w+).*/.exec(bytes);
      if (!line.includes("sid=")) openings.push(transport);
      if (transport === "websocket" ? hanging : swallowPosts && line.startsWith("POST")) return;
      onward.write(bytes);
      client.pipe(onward).pipe(client);
    });
  });

  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    proxy.close();
    for (const end of open) end.destroy();
  });

  const host = await clientsOf(`http://127.0.0.1:${proxy.address().port}/`).host();
  expect([openings[0], openings.at(-1)]).toEqual(["websocket", "polling"]);
  hanging = false;
  swallowPosts = true;
  await host.addComputer();
  expect([openings.at(-1), host.view.players.length]).toEqual(["websocket", 1]);
});

test("a wrong address, a silent server and a closed connection each have a code", async () => {
  expect(await outcomeOf(hostRoom("localhost", { game: "skunk" }))).toBe("bad-request");
  const neverUp = () => ({ request: () => Promise.reject(), close() {} });
  expect(await outcomeOf(hostRoom(neverUp, { game: "skunk", patience: 1 }))).toBe("unreachable");
  const host = await (await roomServer()).host();
  host.close();
  expect([await outcomeOf(host.addComputer()), host.actions]).toEqual(["closed", []]);
});
