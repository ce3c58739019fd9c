import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import { devRooms } from "./scripts/dev-rooms.ts";
import { pageFiles } from "./scripts/page-files.ts";

export default defineConfig({
  root: "src/web",
  base: "./",
  plugins: [preact(), pageFiles(), devRooms()],
  worker: { format: "es" },
  build: {
    outDir: "../../dist/site",
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
