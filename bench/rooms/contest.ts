import { compile, type ServerProcess, startBuiltServer, startProcess } from "../server-process.ts";
import { sum } from "../statistics.ts";
import { openBareRoom } from "./bare-room.ts";
import { type DrivenRoom, type PlayedRoll, play, type Script } from "./driver.ts";
import { openRealRoom } from "./real-room.ts";

/** One of a thing for our server, and one for the baseline. */
export interface Pair<Item> {
  readonly real: Item;
  readonly bare: Item;
}

/** Some rolls, and all that they cost the server. */
export interface Stretch {
  readonly rolls: readonly PlayedRoll[];
  readonly decisions: number;
  readonly cpuMicroseconds: number;
  readonly bytesSent: number;
}

export async function startServers(): Promise<Pair<ServerProcess>> {
  return {
    real: await startBuiltServer(),
    bare: await startProcess(await compile("bench/rooms/bare-server.ts")),
  };
}

export async function openRooms(servers: Pair<ServerProcess>, size: number): Promise<Pair<DrivenRoom>> {
  return {
    real: await openRealRoom([servers.real.url], size),
    bare: await openBareRoom(servers.bare.url, size),
  };
}

export async function finish(
  { real, bare }: Pair<ServerProcess>,
  rooms: readonly Pair<DrivenRoom>[],
): Promise<void> {
  for (const room of rooms.flatMap((pair) => [pair.real, pair.bare])) room.close();
  await Promise.all([real.stop(), bare.stop()]);
}

async function metered(server: ServerProcess, room: DrivenRoom, script: Script): Promise<Stretch> {
  const before = await server.usage();
  const rolls = await play(room, script);
  const after = await server.usage();
  return {
    rolls,
    decisions: sum(rolls.map(({ decisions }) => decisions)),
    cpuMicroseconds: after.cpuMicroseconds - before.cpuMicroseconds,
    bytesSent: after.bytesSent - before.bytesSent,
  };
}

/** Our room plays first, since its dice settle how many decide before each roll. The baseline then does the same. */
export async function playBoth(
  servers: Pair<ServerProcess>,
  rooms: Pair<DrivenRoom>,
  script: Script,
): Promise<Pair<Stretch>> {
  const real = await metered(servers.real, rooms.real, script);
  return { real, bare: await metered(servers.bare, rooms.bare, { ...script, after: real.rolls }) };
}
