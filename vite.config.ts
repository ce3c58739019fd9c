import { resolve } from "node:path";
import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import { devRooms } from "./scripts/dev-rooms.ts";
import { pageFiles } from "./scripts/page-files.ts";
import { serviceWorker } from "./scripts/service-worker.ts";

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

export default defineConfig({
  root: "src/site",
  base: "./",
  plugins: [preact(), pageFiles(), serviceWorker(), devRooms()],
  resolve: {
    // Node has every solver at once. A page downloads one only when it is needed.
    alias: [{ find: "./solver/index.ts", replacement: resolve("src/site/solver/not-loaded.ts") }],
  },
  worker: { format: "es" },
  build: {
    outDir: "../../dist/site",
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Left alone, a game comes in fifty small files, which is slower and compresses worse.
      output: {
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
