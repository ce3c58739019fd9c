import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { type Problem, solveElsewhere } from "../../analysis/solutions.ts";
import type { Duel } from "../../analysis/solver.ts";

// A worker gets no TypeScript loader, so it is the built file even when this one is run from source.
const WORKER = new URL("../../../dist/server/rooms/solver-worker.js", import.meta.url);

/** Makes a solution known to this thread without holding up its rooms. */
export function solveInWorker(problem: Problem): Promise<Duel> {
  return solveElsewhere(problem, async () => {
    const worker = new Worker(WORKER, { workerData: { game: problem.game.id, rules: problem.rules } });
    const answer = once(worker, "message");
    // A server that is stopping does not wait for it.
    worker.unref();
    return (await answer)[0];
  });
}
