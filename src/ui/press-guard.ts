import { signal } from "@preact/signals";

/** The longest gap that operating systems count as a double click, in milliseconds. */
const DOUBLE_PRESS = 500;
const CONTROL = "button, a[href], label, summary";
/** Controls that people press twice running on purpose. */
const REPEATABLE = "label, summary, [data-repeatable], [data-repeatable] *";

/** The key that was pressed a moment ago, if any. */
export const recentKey = signal<string | null>(null);
let keyTimer: ReturnType<typeof setTimeout> | undefined;

export function noteKey(key: string): void {
  recentKey.value = key;
  clearTimeout(keyTimer);
  keyTimer = setTimeout(() => {
    recentKey.value = null;
  }, DOUBLE_PRESS);
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** For a moment, disables whatever a second press would reach, even if that has only just appeared there. */
function guardSpot(pressed: Element, elementAtSpot: () => Element | null): void {
  const guarded = new Set<Element>();
  const guard = (): void => {
    const element = elementAtSpot();
    // Outside a dialog, the element at any spot is the dialog's backdrop.
    const control = element?.matches("dialog") ? element : element?.closest(CONTROL);
    if (!control || (control === pressed && pressed.matches(REPEATABLE))) return;
    guarded.add(control);
    control.toggleAttribute("data-guarded", true);
  };
  const observer = new MutationObserver(guard);
  observer.observe(document.body, { childList: true, subtree: true });
  guard();
  setTimeout(() => {
    observer.disconnect();
    for (const control of guarded) control.removeAttribute("data-guarded");
  }, DOUBLE_PRESS);
}

/** Makes a double tap, a double click or a held key count once, on every control of the page. */
export function guardPresses(): void {
  let usingPointer = false;
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type], target: Element) => void,
  ): void =>
    addEventListener(type, (event) => event.target instanceof Element && listener(event, event.target), true);

  listen("pointerdown", () => {
    usingPointer = true;
  });
  listen("keydown", (event, target) => {
    usingPointer = false;
    // Moving to another control shows that the next press is meant.
    if (event.key === "Tab") recentKey.value = null;
    if (event.repeat && event.key === "Enter" && !target.matches("textarea")) ignore(event);
  });
  listen("cancel", (event, target) => usingPointer && target.hasAttribute("data-guarded") && ignore(event));
  listen("click", (event, target) => {
    const pressed = target.closest(CONTROL);
    if (!pressed || pressed.getAttribute("aria-disabled") === "true") return;
    const byKey = event.detail === 0 && pressed.matches("button") && !pressed.matches(REPEATABLE);
    if (byKey && recentKey.peek() === "enter") ignore(event);
    // The key is noted once the button has acted, because noting it disables the main buttons.
    else if (byKey) addEventListener("click", () => noteKey("enter"), { once: true });
    else if (event.detail > 0)
      guardSpot(pressed, () => document.elementFromPoint(event.clientX, event.clientY));
  });
}
