import { useLayoutEffect } from "preact/hooks";
import { type KeyHandlers, keyName } from "./key-names.ts";
import { noteKey, recentKey } from "./press-guard.ts";

/**
 * Page-wide keys, by `keyName`. They do nothing while someone types or a dialog is open. A double press
 * counts once, unless the keys are `repeatable`.
 */
export function useKeys(handlers: KeyHandlers, { repeatable = false } = {}): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      const typing = event.target instanceof Element && event.target.closest("input, select, textarea");
      // A clicker sends these two, wherever the focus happens to be.
      if (typing && event.key !== "PageDown" && event.key !== "PageUp") return;
      const key = keyName(event);
      const handler = handlers[key];
      if (!handler || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      if (recentKey.peek() === key) return;
      if (!repeatable) noteKey(key);
      handler();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
