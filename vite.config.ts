import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import { devRooms } from "./scripts/dev-rooms.ts";
import { pageFiles } from "./scripts/page-files.ts";
import { serviceWorker } from "./scripts/service-worker.ts";

export default defineConfig({
  root: "src/web",
  base: "./",
  plugins: [preact(), pageFiles(), serviceWorker(), devRooms()],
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
          groups: [{ name: "game", test: /\/styles\/|game-screen\.tsx$|boards\/skunk\/board\.ts$/ }],
        },
      },
    },
  },
});
