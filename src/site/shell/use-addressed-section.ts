import { useEffect } from "preact/hooks";

/** Long enough for the charts above it to have taken their places. */
const SETTLE_MS = 150;

/** Scrolls to the address's #section, which the browser looked for before it was drawn. */
export function useAddressedSection(): void {
  useEffect(() => {
    const timer = setTimeout(
      () => document.getElementById(location.hash.slice(1))?.scrollIntoView(),
      SETTLE_MS,
    );
    return () => clearTimeout(timer);
  }, []);
}
