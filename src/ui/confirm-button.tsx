import type { JSX } from "preact";
import { Button } from "./button.tsx";
import { useChoice } from "./use-choice.ts";

interface ConfirmButtonProps {
  readonly text: string;
  /** What it says after the first press. */
  readonly sure: string;
  readonly disabled?: boolean;
  readonly onConfirm: () => void;
}

/** A button that takes two presses, for what cannot be undone. */
export function ConfirmButton({ text, sure, disabled, onConfirm }: ConfirmButtonProps): JSX.Element {
  const [asked, setAsked] = useChoice(false);
  const press = (): void => {
    setAsked(!asked)();
    if (asked) onConfirm();
  };
  return (
    <Button look={asked ? "danger" : ""} disabled={disabled} onPress={press}>
      {asked ? sure : text}
    </Button>
  );
}
