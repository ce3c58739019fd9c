import { SITE_ROOT } from "../../ui/links.ts";

/** Lets the page's own downloads finish first. */
const HEAD_START_MS = 1500;

/** Stores the site on the device. Browsers allow that only over HTTPS or on loopback; elsewhere nothing is lost but this. */
export function keepOffline(): void {
  setTimeout(async () => {
    try {
      await navigator.serviceWorker.register(new URL("service-worker.js", SITE_ROOT));
    } catch {
      console.info("This browser will not keep the site for offline use.");
    }
  }, HEAD_START_MS);
}
