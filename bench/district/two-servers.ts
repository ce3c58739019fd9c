import { Postgres } from "../../scripts/postgres.ts";
import type { Figure } from "../report.ts";
import type { DrivenRoom } from "../rooms/driver.ts";
import { openRealRoom } from "../rooms/real-room.ts";
import { startBuiltServer } from "../server-process.ts";
import { CLASS, type Lesson, playAll } from "./classes.ts";

const ROOMS = 20;
const ROLLS = 40;

/** Which of the servers a room's players are dealt round. */
type Seating = (urls: readonly string[], room: number) => readonly string[];

const KEPT_TOGETHER: Seating = (urls, room) => urls.filter((_, index) => index === room % urls.length);
const SPLIT: Seating = (urls) => urls;

async function lessonOn(postgres: Postgres, count: number, seating: Seating): Promise<Lesson> {
  const flags = ["--database-url", await postgres.newDatabase()];
  const servers = [];
  while (servers.length < count) servers.push(await startBuiltServer(flags));
  const urls = servers.map(({ url }) => url);
  const rooms: DrivenRoom[] = [];
  while (rooms.length < ROOMS) rooms.push(await openRealRoom(seating(urls, rooms.length), CLASS));
  await playAll(servers, rooms, { rolls: ROLLS });
  const lesson = await playAll(servers, rooms, { rolls: ROLLS });
  for (const room of rooms) room.close();
  await Promise.all(servers.map((server) => server.stop()));
  return lesson;
}

const busiest = ({ cpuMicroseconds, decisions }: Lesson): number => Math.max(...cpuMicroseconds) / decisions;
const rate = ({ decisions, seconds }: Lesson): number => decisions / seconds;

export async function* twoServers(): AsyncIterable<Figure> {
  const postgres = await Postgres.create();
  const one = await lessonOn(postgres, 1, KEPT_TOGETHER);
  for (const [name, seating] of Object.entries({
    "rooms kept together": KEPT_TOGETHER,
    "every room split": SPLIT,
  })) {
    const two = await lessonOn(postgres, 2, seating);
    yield {
      name: `Two servers, ${name}: CPU per decision`,
      unit: "µs",
      value: busiest(two),
      baseline: busiest(one),
    };
    yield { name: `Two servers, ${name}: decisions`, unit: "/s", value: rate(two), baseline: rate(one) };
  }
  await postgres.destroy();
}
