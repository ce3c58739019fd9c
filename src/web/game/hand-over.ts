import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { pace } from "./pace.ts";

export interface HandOver {
  /** The next chooser has said that they have the device. */
  readonly taken: boolean;
  /** False just after the buttons change, so that a double tap cannot answer for anyone. */
  readonly steady: boolean;
  readonly take: (() => void) | undefined;
}

/** Passing the device between sealed choices. `turn` names the choice that is due, if one is. */
export function useHandOver(turn: string | null): HandOver {
  const takenFor = useSignal<string | null>(null);
  const steadyAt = useSignal("");
  const taken = takenFor.value === turn;
  const step = `${turn}/${taken}`;
  useLayoutEffect(() => {
    if (turn === null) takenFor.value = null;
    const timer = setTimeout(() => {
      steadyAt.value = step;
    }, pace.doubleTap);
    return () => clearTimeout(timer);
  }, [step]);
  const steady = steadyAt.value === step;
  const take = (): void => {
    takenFor.value = turn;
  };
  return { taken, steady, take: steady ? take : undefined };
}
