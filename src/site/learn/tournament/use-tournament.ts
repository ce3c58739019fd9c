import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Simulation } from "../../../analysis/simulate.ts";
import type { RuleValues } from "../../../engine/rules.ts";
import type { Evaluation } from "../../../games/skunk/evaluate.ts";
import { messageOf } from "../../../ui/problem.tsx";
import { type Outcome, useOutcome } from "../../../ui/use-outcome.ts";
import { watchesRivals } from "../../../words/strategies.ts";
import { inWorker, proxy } from "../../solver/in-worker.ts";
import type { Experiment } from "../../solver/worker.ts";

/** Held on each of the first results, so that a class can watch the averages swing and settle. */
const BEAT_MS = 70;

export interface Run {
  /** The results so far, after ever more games. */
  readonly history: readonly Simulation[];
  readonly running: boolean;
  readonly problem?: string;
  stop(): void;
}

/** Plays an experiment in a worker, afresh whenever it changes. */
export function useTournament(experiment: Experiment): Run {
  const key = JSON.stringify(experiment);
  const run = useSignal<Omit<Run, "stop"> & { key?: string }>({ history: [], running: true });
  const stopper = useRef<AbortController>(null);

  useEffect(() => {
    const own = new AbortController();
    stopper.current = own;
    run.value = { history: [], running: true, key };
    const update = (changes: Partial<Run>): void => {
      if (stopper.current === own) run.value = { ...run.peek(), ...changes };
    };
    async function onResult(soFar: Simulation): Promise<void> {
      update({ history: [...run.peek().history, soFar] });
      await new Promise((resolve) => setTimeout(resolve, BEAT_MS));
    }
    inWorker((tasks) => tasks.simulate(experiment, proxy(onResult)), own.signal).then(
      () => update({ running: false }),
      (error: unknown) =>
        update({ running: false, ...(!own.signal.aborted && { problem: messageOf(error) }) }),
    );
    return () => own.abort();
  }, [key]);

  return {
    ...(run.value.key === key ? run.value : { history: [], running: true }),
    stop: () => stopper.current?.abort(),
  };
}

export type Evaluations = ReadonlyMap<string, Evaluation>;

/** The exact results of those strategies that have them. */
export function useEvaluations(strategies: readonly string[], rules: RuleValues): Outcome<Evaluations> {
  const exact = [...new Set(strategies)].filter((strategy) => !watchesRivals(strategy));
  return useOutcome((signal) => inWorker((tasks) => tasks.evaluate(exact, rules), signal), [exact, rules]);
}
