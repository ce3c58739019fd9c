import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { checkBrowsers } from "../scripts/browsers/check.ts";
import { VITE_TARGETS } from "../scripts/browsers/targets.ts";
import { scratchFolder } from "./support/scratch.ts";

/** Builds one file, and gives the check's complaint. */
function verdictOn(name, source, polyfilled = []) {
  const input = join(scratchFolder(), name);
  writeFileSync(input, source);
  return build({
    configFile: false,
    logLevel: "silent",
    plugins: [checkBrowsers(polyfilled)],
    build: { write: false, target: VITE_TARGETS, rolldownOptions: { input } },
  }).then(
    () => "passes",
    (error) => error.message,
  );
}

test.each([
  ["a.js", "console.log(list.toSorted())", "toSorted, which is not in Chrome 100"],
  ["a.js", "console.log(Object.groupBy(list, key))", "Object.groupBy"],
  ["a.js", "console.log(new Intl.Segmenter())", "Intl.Segmenter, which is not in Firefox 115"],
  ["a.js", "console.log(AbortSignal.any([]))", "AbortSignal.any"],
  ["a.js", "navigator.wakeLock.request()", "navigator.wakeLock"],
  ["a.js", "requestIdleCallback(work)", "requestIdleCallback"],
  ["a.js", "console.log(/(?<!a)b/)", "lookbehind"],
  ["a.js", "console.log(/[a]/v)", "the v flag"],
  ["a.js", "await work()", "top-level await"],
  ["a.js", 'jsx("dialog", { closedby: "any" })', "the closedby attribute"],
  ["a.css", "a:has(b) { color: red }", ":has"],
  ["a.css", "a { rotate: 5deg }", "rotate, which is not in Chrome 100. Write `transform:"],
  ["a.css", "a { color: color-mix(in srgb, var(--a), red) }", "color-mix()"],
  ["a.css", "a { height: 5svh }", "the svh unit"],
  ["a.css", "a { grid-template-rows: subgrid }", "grid-template-rows: subgrid"],
  ["a.css", "@container (width > 1px) { a { color: red } }", "@container"],
])("the build fails on %s: %s", async (name, source, fault) => {
  expect(await verdictOn(name, source)).toContain(`${name} uses ${fault}`);
});

test.each([
  ["a.js", "console.log(list.findLast(test), list.toSorted())"],
  ["a.js", "navigator.wakeLock?.request()"],
  ["a.css", "@supports selector(:has(*)) { a:has(b) { color: red } }"],
  ["a.css", "@media (width > 1px) { a { & b { color: light-dark(red, blue) } } }"],
])("the build passes what is old, polyfilled, guarded or rewritten in %s: %s", async (name, source) => {
  expect(await verdictOn(name, source, ["Array.prototype.toSorted"])).toBe("passes");
});
