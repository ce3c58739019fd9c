// Rooms play on one server while its store fails at any call. docs/benchmarks.md describes it.
import { seededRandom } from "../../src/engine/seeded-random.ts";
import { FaultyServer } from "./faulty-server.ts";
import { FAULT_DECK, type FaultKind } from "./injector.ts";
import { Lesson } from "./lesson.ts";
import { embeddedTarget, type Intercept, postgresTarget } from "./targets.ts";

export interface StorePlan {
  readonly seed: number;
  readonly faults: number;
  readonly kinds?: readonly FaultKind[];
  /** An empty PostgreSQL database to use instead of the embedded one. */
  readonly databaseUrl?: string | undefined;
}

export interface StoreOutcome {
  readonly counts: ReadonlyMap<FaultKind, number>;
  /** How many commands were acknowledged, and looked for in the store. */
  readonly acknowledged: number;
  readonly findings: readonly string[];
}

/** Whether each of the lessons that are played at once is ranked. */
const RANKED = [false, false, false, true];

/** Stops at the first lessons in which it finds anything wrong. */
export async function inflictStoreFaults({
  seed,
  faults,
  kinds = FAULT_DECK,
  databaseUrl,
}: StorePlan): Promise<StoreOutcome> {
  const intercept: Intercept = (call) => server.injector.intercept(call);
  const target = databaseUrl ? await postgresTarget(databaseUrl, intercept) : embeddedTarget(intercept);
  const server: FaultyServer = new FaultyServer(target, faults, kinds, seededRandom(seed));
  const traffic = seededRandom(seed + 1);
  const lessons: Lesson[] = [];
  const findings: string[] = [];
  const note = (error: Error): void => void findings.push(`Play could not go on: ${error.message}`);
  try {
    while (server.injector.left > 0 && findings.length === 0) {
      const playing = RANKED.map((ranked) => new Lesson(server, traffic, ranked));
      lessons.push(...playing);
      await Promise.all(playing.map((lesson) => lesson.play().catch(note)));
      // Whatever was acknowledged must outlast a kill that comes straight after it.
      server.injector.kill();
      for (const lesson of playing) findings.push(...(await lesson.faultsInLog()));
      await Promise.all(playing.map((lesson) => lesson.end().catch(note)));
      for (let sweeps = 0; sweeps < 3; sweeps++) await server.retry(({ hub }) => hub.sweep()).catch(note);
    }
    server.injector.kill();
    for (const lesson of lessons)
      findings.push(...(await server.retry((running) => lesson.lastingFaults(running))));
  } finally {
    await server.stop();
    await target.close();
  }
  const acknowledged = lessons.reduce((sum, lesson) => sum + lesson.acknowledged.length, 0);
  return { counts: server.injector.counts, acknowledged, findings };
}
