// The import-direction check. docs/architecture.md explains the layers.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { parseSync } from "vite";
import { expect, test } from "vitest";

/** Lowest first. Each may import those before it. */
const CORE = ["engine", "games", "solver", "strategies", "table", "analysis", "classroom", "room"];

const MAY_IMPORT = {
  ...Object.fromEntries(CORE.map((layer, index) => [layer, CORE.slice(0, index)])),
  "index.ts": CORE,
  client: CORE,
  server: CORE,
  web: [...CORE, "client"],
  cli: [...CORE, "client", "server"],
};

const layerOf = (path) => relative("src", path).split(sep)[0];

function faultsIn(path, source) {
  const layer = layerOf(path);
  if (!MAY_IMPORT[layer]) return [`${path} is in no layer`];
  const { staticImports, staticExports, dynamicImports } = parseSync(path, source).module;
  const targets = [
    ...[...staticImports, ...staticExports.flatMap(({ entries }) => entries)].map(
      (entry) => entry.moduleRequest?.value,
    ),
    ...dynamicImports.map(({ moduleRequest }) =>
      source.slice(moduleRequest.start + 1, moduleRequest.end - 1),
    ),
  ];
  const faults = targets
    .filter((target) => target?.startsWith("."))
    .map((target) => layerOf(join(dirname(path), target)))
    .filter((imported) => imported !== layer && !MAY_IMPORT[layer].includes(imported))
    .map((imported) => `${path} imports ${imported}`);
  // tsconfig/core.json keeps out the DOM and Node; the clock and ambient randomness are part of the language.
  const ambient = CORE.includes(layer) && /\bMath\.random\b|\bDate\.now\b|\bnew Date\(\)/.exec(source);
  return ambient ? [...faults, `${path} uses ${ambient[0]}`] : faults;
}

test("imports run one way, and the core has no clock or randomness of its own", () => {
  const paths = readdirSync("src", { recursive: true })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .map((name) => join("src", name));
  expect(paths.length).toBeGreaterThan(50);
  expect(paths.flatMap((path) => faultsIn(path, readFileSync(path, "utf8")))).toEqual([]);
});

test.each([
  ["src/engine/a.ts", 'import type { X } from "../games/x.ts";', "imports games"],
  ["src/games/skunk/a.ts", 'export { x } from "../../solver/x.ts";', "imports solver"],
  ["src/web/a.tsx", 'await import("../server/x.ts");', "imports server"],
  ["src/cli/a.ts", 'import "../web/x.ts";', "imports web"],
  ["src/strategies/a.ts", "Math.random();", "uses Math.random"],
  ["src/misc/a.ts", "", "is in no layer"],
])("the check catches %s: %s", (path, source, fault) => {
  expect(faultsIn(path, source)).toEqual([`${path} ${fault}`]);
});
