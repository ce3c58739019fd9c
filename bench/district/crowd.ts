import type { Figure } from "../report.ts";
import type { DrivenRoom } from "../rooms/driver.ts";
import { openRealRoom } from "../rooms/real-room.ts";
import { startBuiltServer } from "../server-process.ts";
import { percentile, sum } from "../statistics.ts";
import { CLASS, type Lesson, playAll } from "./classes.ts";

const FEW = 1000;
const MANY = 10_000;
const ROOMS_AT_ONCE = 5;
const ROLLS_IN_ALL = 1000;

const cpu = ({ cpuMicroseconds, decisions }: Lesson): number => sum(cpuMicroseconds) / decisions;
const slowRoll = ({ rolls }: Lesson): number =>
  percentile(
    rolls.map(({ delay }) => delay),
    99,
  );

/** One server on its embedded file. The baseline is the same server with a tenth of the players. */
export async function* crowd(): AsyncIterable<Figure> {
  const server = await startBuiltServer(["--rooms-per-minute", String(MANY)]);
  const rooms: DrivenRoom[] = [];
  async function growTo(players: number): Promise<Lesson & { megabytes: number }> {
    while (rooms.length * CLASS < players) rooms.push(await openRealRoom([server.url], CLASS));
    const script = { rolls: Math.ceil(ROLLS_IN_ALL / rooms.length), atOnce: ROOMS_AT_ONCE };
    await playAll([server], rooms, script);
    return {
      ...(await playAll([server], rooms, script)),
      megabytes: (await server.usage()).peakResidentBytes / 1e6,
    };
  }
  const few = await growTo(FEW);
  const many = await growTo(MANY);
  for (const room of rooms) room.close();
  await server.stop();

  const name = `${MANY} connected against ${FEW}`;
  yield { name: `${name}: CPU per decision`, unit: "µs", value: cpu(many), baseline: cpu(few) };
  yield { name: `${name}: a roll is seen, p99`, unit: "ms", value: slowRoll(many), baseline: slowRoll(few) };
  yield { name: `${name}: peak memory`, unit: "MB", value: many.megabytes, baseline: few.megabytes };
}
