import { resolve } from "node:path";
import preact from "@preact/preset-vite";
import { defineConfig, type Rolldown } from "vite";
import { checkBrowsers, POLYFILL_CODE } from "./scripts/browsers/check.ts";
import { VITE_TARGETS } from "./scripts/browsers/targets.ts";
import { tooOldMessage } from "./scripts/browsers/too-old.ts";
import { unitFallbacks } from "./scripts/browsers/unit-fallbacks.ts";
import { devRooms } from "./scripts/dev-rooms.ts";
import { pageFiles } from "./scripts/page-files.ts";
import { serviceWorker } from "./scripts/service-worker.ts";
import { POLYFILLED } from "./src/site/polyfills/index.ts";

/** What every game's page needs, beside its own board. */
const IN_EVERY_GAME = [
  /\/ui\/styles\//,
  /\/ui\/board\/(?!turns)/,
  /\/site\/(pages\.ts|play\/game-screen\.tsx)$/,
  /\/games\/skunk-visit\.tsx$/,
];

function boardChunkOf(moduleId: string): string | undefined {
  const game = /\/games\/([^/]+)\/board\/index\.tsx$/.exec(moduleId)?.[1];
  return game && `${game}-board`;
}

/** The service worker knows a polyfill by its name, and keeps it only for a browser that needs it. */
function chunkFileNames({ moduleIds }: Rolldown.PreRenderedChunk): string {
  return `assets/${moduleIds.some((id) => POLYFILL_CODE.test(id)) ? "polyfill-" : ""}[name]-[hash].js`;
}

export default defineConfig({
  root: "src/site",
  base: "./",
  plugins: [preact(), checkBrowsers(POLYFILLED), tooOldMessage(), pageFiles(), serviceWorker(), devRooms()],
  css: { postcss: { plugins: [unitFallbacks] } },
  resolve: {
    // Node has every solver at once. A page downloads one only when it is needed.
    alias: [{ find: "./solver/index.ts", replacement: resolve("src/site/solver/not-loaded.ts") }],
  },
  worker: {
    format: "es",
    plugins: () => [checkBrowsers(POLYFILLED)],
    rolldownOptions: { checks: { pluginTimings: false }, output: { chunkFileNames } },
  },
  build: {
    target: VITE_TARGETS,
    outDir: "../../dist/site",
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // The check of browsers takes most of the build's few seconds, which is no cause for a warning.
      checks: { pluginTimings: false },
      // Left alone, a game comes in fifty small files, which is slower and compresses worse.
      output: {
        chunkFileNames,
        codeSplitting: {
          groups: [
            // A group also takes all that its files import, unless an earlier group has taken it.
            { name: "game", test: (id) => IN_EVERY_GAME.some((pattern) => pattern.test(id)) },
            // Without these two, one game's board would hold what other games and the home page need too.
            { name: "turns", test: /\/ui\/board\/turns\.tsx$/ },
            { name: "tiles", test: /\/tile\.tsx$/ },
            { name: boardChunkOf, debugName: "boards" },
          ],
        },
      },
    },
  },
});
