import type { JSX } from "preact";
import type { Outcome } from "../ui/use-outcome.ts";
import { solvingLine } from "./prepare.ts";

/** Stands in for a result that has not come, or never will. */
export function Pending({ outcome }: { outcome: Outcome<unknown> }): JSX.Element {
  return outcome.problem ? (
    <p class="problem" role="alert">
      {outcome.problem}
    </p>
  ) : (
    <p class="soft pending">{solvingLine() || "Working it out…"}</p>
  );
}
