import { type DrivenRoom, type PlayedRoll, play } from "../rooms/driver.ts";
import type { ServerProcess } from "../server-process.ts";
import { sum } from "../statistics.ts";

export const CLASS = 30;

export interface Lesson {
  readonly rolls: readonly PlayedRoll[];
  readonly decisions: number;
  readonly seconds: number;
  /** What each server used. */
  readonly cpuMicroseconds: readonly number[];
}

/** Plays so many rolls in every room, `atOnce` rooms at a time. */
export async function playAll(
  servers: readonly ServerProcess[],
  rooms: readonly DrivenRoom[],
  { rolls, atOnce = rooms.length }: { rolls: number; atOnce?: number },
): Promise<Lesson> {
  const cpu = (): Promise<number[]> =>
    Promise.all(servers.map(async (server) => (await server.usage()).cpuMicroseconds));
  const waiting = [...rooms];
  const played: PlayedRoll[] = [];
  const before = await cpu();
  const start = performance.now();
  await Promise.all(
    Array.from({ length: atOnce }, async () => {
      for (let room = waiting.pop(); room; room = waiting.pop())
        played.push(...(await play(room, { rolls })));
    }),
  );
  return {
    rolls: played,
    decisions: sum(played.map(({ decisions }) => decisions)),
    seconds: (performance.now() - start) / 1000,
    cpuMicroseconds: (await cpu()).map((after, index) => after - (before[index] ?? 0)),
  };
}
