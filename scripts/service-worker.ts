import { createHash } from "node:crypto";
import { build, type Plugin } from "vite";
import { checkBrowsers } from "./browsers/check.ts";
import { VITE_TARGETS } from "./browsers/targets.ts";

/** Builds the service worker last, with the list of files that it is to keep. */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    apply: "build",
    async writeBundle({ dir }, bundle): Promise<void> {
      const shell = bundle["index.html"];
      if (shell?.type !== "asset") throw new Error("The build has no index.html.");
      const files = [
        { url: "index.html", revision: createHash("sha256").update(shell.source).digest("hex") },
        ...Object.keys(bundle)
          .filter((url) => url.startsWith("assets/"))
          .map((url) => ({ url, revision: null })),
      ];
      await build({
        configFile: false,
        logLevel: "warn",
        define: { SITE_FILES: JSON.stringify(files) },
        plugins: [checkBrowsers()],
        build: {
          target: VITE_TARGETS,
          outDir: dir,
          emptyOutDir: false,
          rolldownOptions: {
            checks: { pluginTimings: false },
            input: "src/site/shell/service-worker.ts",
            output: { format: "iife", entryFileNames: "service-worker.js" },
          },
        },
      });
    },
  };
}
