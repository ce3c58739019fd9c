import { useSignal } from "@preact/signals";

/** One of a few named states, such as which dialog is open, with ready-made handlers to change it. */
export function useChoice<Value>(initial: Value): [Value, (value: Value) => () => void] {
  const chosen = useSignal(initial);
  return [
    chosen.value,
    (value) => () => {
      chosen.value = value;
    },
  ];
}
