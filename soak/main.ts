import { Command } from "commander";
import { machine } from "../bench/report.ts";
import { median, sum } from "../bench/statistics.ts";
import { wholeNumber } from "../src/cli/flags.ts";
import { FAULTS } from "./faults.ts";
import { type Plan, soak } from "./soak.ts";

const RESUME_WITHIN_MS = 5000;

const { minutes, ...plan } = new Command("npm run soak --")
  .option("--seed <number>", "picks the faults", wholeNumber(0, 2 ** 31), 1)
  .option("--faults <number>", "how many", wholeNumber(0, 200), 100)
  .option("--rooms <number>", "how many", wholeNumber(1, 100), 20)
  .option("--players <number>", "in each room", wholeNumber(1, 200), 30)
  .option("--minutes <number>", "give up after this long", wholeNumber(1, 120), 30)
  .option("--broken", "run servers that lose moves, to see the checks fail")
  .parse()
  .opts<Plan & { minutes: number }>();

// Exiting stops the servers and the database too.
setTimeout(() => {
  console.error(`The soak did not end within ${minutes} minutes.`);
  process.exit(1);
}, minutes * 60_000).unref();
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;

console.log(`${machine()}\nSeed ${plan.seed}: ${plan.rooms} rooms of ${plan.players}, ${plan.faults} faults`);
let count = 0;
const { recoveries, evidence, findings } = await soak({
  ...plan,
  onRecovery: ({ fault, milliseconds }) =>
    console.log(`${++count}. ${fault}: resumed in ${seconds(milliseconds)}`),
});

console.log();
for (const kind of Object.keys(FAULTS)) {
  const times = recoveries.flatMap(({ fault, milliseconds }) => (fault === kind ? [milliseconds] : []));
  if (times.length > 0)
    console.log(
      `${kind} × ${times.length}: median ${seconds(median(times))}, slowest ${seconds(Math.max(...times))}`,
    );
}
const moves = sum(evidence.map(({ acknowledged }) => acknowledged.length));
const throws = sum(evidence.map(({ shown }) => shown.length));
const games = sum(evidence.map(({ hashes }) => Object.keys(hashes).length));
console.log(`Checked ${moves} acknowledged moves, ${throws} throws and ${games} games.`);

const slow = recoveries.filter(({ milliseconds }) => milliseconds > RESUME_WITHIN_MS).length;
const failures = [
  ...new Set(findings),
  ...(slow > 0 ? [`${slow} took over ${seconds(RESUME_WITHIN_MS)} to resume.`] : []),
];
console.log(failures.length > 0 ? `FAILED\n${failures.join("\n")}` : "Nothing was lost, doubled or changed.");
process.exitCode = failures.length > 0 ? 1 : 0;
