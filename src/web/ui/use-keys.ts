import { useLayoutEffect } from "preact/hooks";

/** Page-wide keys, by lower-case name. They rest while someone types or a dialog is open. */
export function useKeys(handlers: Readonly<Record<string, (() => void) | undefined>>): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      const typing = event.target instanceof Element && event.target.closest("input, select, textarea");
      // A clicker sends these two, wherever the focus happens to be.
      if (typing && event.key !== "PageDown" && event.key !== "PageUp") return;
      const handler = handlers[event.key.toLowerCase()];
      if (!handler || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      handler();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
