import { resolve } from "node:path";
import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import { devRooms } from "./scripts/dev-rooms.ts";
import { pageFiles } from "./scripts/page-files.ts";
import { serviceWorker } from "./scripts/service-worker.ts";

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
          groups: [{ name: "game", test: /\/styles\/|game-screen\.tsx$/ }],
        },
      },
    },
  },
});
