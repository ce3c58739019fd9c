// The real site but for one module: the source of the dice.
import { resolve } from "node:path";
import { build } from "vite";
import { SCRIPTED_SITE } from "./sites.ts";

await build({
  logLevel: "warn",
  resolve: {
    alias: [{ find: /^.*\/chance\.ts$/, replacement: resolve("tests/support/scripted-chance.ts") }],
  },
  build: { outDir: SCRIPTED_SITE },
});
