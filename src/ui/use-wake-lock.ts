import { useEffect } from "preact/hooks";

/** Keeps the screen from dimming while `wanted`. Older browsers, plain HTTP and battery savers do not allow it. */
export function useWakeLock(wanted = true): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    const hold = (): void => {
      lock = lock.then((held) =>
        held?.released === false ? held : navigator.wakeLock.request("screen").catch(() => undefined),
      );
    };
    // The browser lets go whenever the page is hidden, and Safari may grant the lock only after a tap.
    const occasions = ["visibilitychange", "click"];
    for (const type of occasions) document.addEventListener(type, hold);
    hold();
    return () => {
      for (const type of occasions) document.removeEventListener(type, hold);
      void lock.then((held) => held?.release());
    };
  }, [wanted]);
}
