import { type Figure, machine, report } from "./report.ts";

/** Each suite is loaded only if it is to run. */
const SUITES: Readonly<Record<string, () => Promise<{ measure(): AsyncIterable<Figure> }>>> = {
  rooms: () => import("./rooms.ts"),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SUITES, name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Choose from: ${Object.keys(SUITES).join(", ")}.`);
  process.exit(2);
}

console.log(machine());
for (const [name, load] of Object.entries(SUITES)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  if (!(await report(name, (await load()).measure()))) process.exitCode = 1;
}
