import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { messageOf } from "./problem.tsx";

export interface Outcome<Result> {
  readonly result?: Result;
  readonly problem?: string;
}

/** Work that takes a while. It starts again, and the last run is stopped, whenever the inputs change. */
export function useOutcome<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
  inputs: readonly unknown[],
): Outcome<Result> {
  const key = JSON.stringify(inputs);
  const latest = useSignal<Outcome<Result> & { key?: string }>({});
  useEffect(() => {
    const run = new AbortController();
    const settle = (outcome: Outcome<Result>): void => {
      if (!run.signal.aborted) latest.value = { ...outcome, key };
    };
    work(run.signal).then(
      (result) => settle({ result }),
      (error: unknown) => settle({ problem: messageOf(error) }),
    );
    return () => run.abort();
  }, [key]);
  return latest.value.key === key ? latest.value : {};
}
