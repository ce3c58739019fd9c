import type { Usage } from "../probe.ts";
import type { Figure } from "../report.ts";
import { play } from "../rooms/driver.ts";
import { openRealRoom } from "../rooms/real-room.ts";
import { startBuiltServer } from "../server-process.ts";

const EARLY = 300;
const LATE = 1500;
const PLAYERS = 10;
const AT_ONCE = 10;

/** Rooms open, play and are deleted. What the server still holds afterwards should not depend on how many there were. */
export async function* churn(): AsyncIterable<Figure> {
  const server = await startBuiltServer(["--rooms-per-minute", String(LATE)]);
  let opened = 0;
  async function usageAfter(rooms: number): Promise<Usage> {
    await Promise.all(
      Array.from({ length: AT_ONCE }, async () => {
        while (opened < rooms) {
          opened++;
          const room = await openRealRoom([server.url], PLAYERS);
          await play(room, { rolls: 4 });
          await room.delete();
          room.close();
        }
      }),
    );
    return server.usage("collect");
  }
  const early = await usageAfter(EARLY);
  const late = await usageAfter(LATE);
  await server.stop();
  for (const [name, field] of [
    ["heap", "heapBytes"],
    ["resident memory", "residentBytes"],
  ] as const) {
    yield {
      name: `After ${LATE} rooms against ${EARLY}: ${name}`,
      unit: "MB",
      value: late[field] / 1e6,
      baseline: early[field] / 1e6,
      // "Flat", with a margin for noise.
      target: { ratio: 1.25 },
    };
  }
}
