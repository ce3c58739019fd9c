/**
 * When the focused control leaves the page, a browser sends the keyboard back to the very top and a screen reader
 * says nothing. This moves the focus to the heading of whatever took the control's place.
 */
export function keepFocusWithin(app: HTMLElement): void {
  /** The element that last had the focus, and then its ancestors. */
  let focusPath: HTMLElement[] = [];
  app.addEventListener("focusin", (event) => {
    focusPath = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (focusPath[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const place = focusPath.find(({ isConnected }) => isConnected);
    const target = place?.querySelector<HTMLElement>("h1, h2, h3") ?? place;
    // A screen with no heading is still loading.
    if (!target || target === app) return;
    if (target.tabIndex < 0) target.tabIndex = -1;
    target.focus({ preventScroll: target.tagName !== "H1" });
  }).observe(app, { childList: true, subtree: true });
}
