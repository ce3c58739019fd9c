import type { ComponentChildren, JSX, Ref } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  readonly look?: string;
  readonly disabled?: boolean;
  /** For a button that switches something on and off. */
  readonly pressed?: boolean;
  /** Whether a quick second press counts too. */
  readonly repeatable?: boolean;
  readonly label?: string;
  readonly shortcut?: string;
  readonly buttonRef?: Ref<HTMLButtonElement>;
  readonly onPress: () => void;
  readonly children: ComponentChildren;
}

/** A button is disabled through ARIA, because a natively disabled button would drop the keyboard's focus. */
export function Button({
  look = "",
  disabled,
  pressed,
  repeatable,
  label,
  shortcut,
  buttonRef,
  onPress,
  children,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      ref={buttonRef}
      class={`button ${look}`}
      aria-label={label}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      data-repeatable={repeatable || undefined}
      onClick={() => disabled || onPress()}
    >
      {children}
    </button>
  );
}

type IconButtonProps = Omit<ButtonProps, "children"> & { readonly icon: IconName; readonly label: string };

export function IconButton({ icon, look = "quiet", ...props }: IconButtonProps): JSX.Element {
  return (
    <Button look={look} {...props}>
      <Icon name={icon} />
    </Button>
  );
}
