import { signal } from "@preact/signals";
import type { Duel } from "../../solver/duel.ts";
import { adopt, keyOf, knownDuel, type Problem } from "../../solver/solutions.ts";
import { percent } from "../../table/format.ts";

const progress = signal<number | null>(null);
let stopper = new AbortController();
const underWay = new Map<string, Promise<Duel>>();

async function solveInWorker(problem: Problem): Promise<Duel> {
  const report = (done: number): void => {
    if (underWay.size > 0) progress.value = done;
  };
  progress.value = 0;
  try {
    const { inWorker, proxy } = await import("./in-worker.ts");
    return adopt(
      problem,
      await inWorker(
        (tasks) => tasks.tabulate(problem.game.id, problem.rules, proxy(report)),
        stopper.signal,
      ),
    );
  } finally {
    underWay.delete(keyOf(problem));
    progress.value = null;
  }
}

/** Solves a game in a worker. After that, questions about it are answered at once on this thread. */
export async function prepare(problem: Problem): Promise<Duel> {
  const known = knownDuel(problem);
  if (known) return known;
  const solving = underWay.get(keyOf(problem)) ?? solveInWorker(problem);
  underWay.set(keyOf(problem), solving);
  return solving;
}

export function stopSolving(): void {
  stopper.abort(new Error("Stopped."));
  stopper = new AbortController();
}

/** Empty unless something is being solved. */
export function solvingLine(): string {
  return progress.value === null ? "" : `Working out perfect play… ${percent(progress.value)}`;
}
