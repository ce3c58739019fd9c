import type { JSX } from "preact";
import { keyOf, type Problem } from "../../analysis/solutions.ts";
import { useOutcome } from "../../ui/use-outcome.ts";
import { Pending } from "./pending.tsx";
import { prepare } from "./prepare.ts";

/** Draws its children once these games are solved, when any question about them is answered at once. */
export function Solved({
  problems,
  children,
}: {
  problems: readonly Problem[];
  children: () => JSX.Element;
}): JSX.Element {
  const outcome = useOutcome(async (signal) => {
    for (const problem of problems) if (!signal.aborted) await prepare(problem.game, () => problem);
    return true;
  }, problems.map(keyOf));
  return outcome.result ? children() : <Pending outcome={outcome} />;
}
