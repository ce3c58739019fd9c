import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { messageOf } from "./problem.tsx";

export interface Outcome<Result> {
  readonly result?: Result;
  readonly problem?: string;
  retry(): void;
}

/** Work that takes a while. It starts again, and the last run is stopped, whenever the inputs change. */
export function useOutcome<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
  inputs: readonly unknown[],
): Outcome<Result> {
  type Settled = Omit<Outcome<Result>, "retry">;
  const attempts = useSignal(0);
  const key = JSON.stringify([attempts.value, inputs]);
  const latest = useSignal<Settled & { key?: string }>({});
  useEffect(() => {
    const run = new AbortController();
    const settle = (outcome: Settled): void => {
      if (!run.signal.aborted) latest.value = { ...outcome, key };
    };
    work(run.signal).then(
      (result) => settle({ result }),
      (error: unknown) => settle({ problem: messageOf(error) }),
    );
    return () => run.abort();
  }, [key]);
  return { ...(latest.value.key === key && latest.value), retry: () => void attempts.value++ };
}
