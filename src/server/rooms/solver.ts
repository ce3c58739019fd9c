import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { adopt, keyOf, type Problem } from "../../solver/solutions.ts";

// A worker gets no TypeScript loader, so it is the built file even when this one is run from source.
const WORKER = new URL("../../../dist/server/rooms/solver-worker.js", import.meta.url);

const underWay = new Map<string, Promise<void>>();

async function solve(problem: Problem): Promise<void> {
  const worker = new Worker(WORKER, { workerData: { game: problem.game.id, rules: problem.rules } });
  const answer = once(worker, "message");
  // A server that is stopping does not wait for it.
  worker.unref();
  const [tables] = await answer;
  adopt(problem, tables);
}

/** Makes a solution known to this thread without holding up its rooms. Those that want the same one share the work. */
export function solveInWorker(problem: Problem): Promise<void> {
  const key = keyOf(problem);
  const solving = underWay.get(key) ?? solve(problem).finally(() => underWay.delete(key));
  underWay.set(key, solving);
  return solving;
}
