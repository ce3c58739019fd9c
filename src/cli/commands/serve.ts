import { fileURLToPath } from "node:url";
import { Command, InvalidArgumentError, Option } from "commander";
import type { LevelWithSilent } from "pino";
import { LIMITS, type Limits } from "../../server/rooms/limits.ts";
import type { RunningServer } from "../../server/server.ts";
import { DEFAULT_DATABASE_CONNECTIONS } from "../../server/store/store-options.ts";
import { colours } from "../../ui/terminal/colours.ts";
import { printJson, printLines } from "../../ui/terminal/text.ts";
import { commaList, wholeNumber } from "../flags.ts";
import type { StoreFlags } from "../store-flags.ts";
import { databaseUrlOption, dataOption, setting } from "../store-flags.ts";

interface ServeFlags extends StoreFlags, Limits {
  readonly host: string;
  readonly port: number;
  readonly basePath?: string;
  readonly trustProxy?: readonly string[];
  readonly logLevel: LevelWithSilent;
}

const SITE_FOLDER = fileURLToPath(new URL("../../../dist/site", import.meta.url));

const LOG_LEVELS: readonly LevelWithSilent[] = ["info", "warn", "error", "silent"];
const LIMIT_NAMES = Object.keys(LIMITS) as (keyof Limits)[];
const HIGHEST_LIMIT = 1_000_000;
const SHUTDOWN_LIMIT_MS = 10_000;

function parseBasePath(text: string): string {
  const segments = text.split("/").filter((segment) => segment !== "");
  if (segments.every((segment) => /^[\w~-][\w.~-]*$/.test(segment)))
    return segments.map((segment) => `/${segment}`).join("");
  throw new InvalidArgumentError("It must be a path of letters, digits and hyphens, such as /games/dice.");
}

function parseHost(text: string): string {
  // Node would take an empty host to mean every address.
  if (text.trim() === "") throw new InvalidArgumentError("It must be an address, such as 127.0.0.1.");
  return text;
}

/** Nothing is acknowledged before it is stored, so a shutdown that is cut short loses nothing either. */
async function stop(server: RunningServer): Promise<void> {
  setTimeout(() => process.exit(1), SHUTDOWN_LIMIT_MS);
  await server.close();
  process.exit(0);
}

async function run({ basePath = "", logLevel, json, ...flags }: ServeFlags): Promise<void> {
  // Loaded only here, so that the other commands start quickly.
  const { startServer } = await import("../../server/server.ts");
  const { createLogger } = await import("../../server/logger.ts");
  const server = await startServer({
    ...flags,
    basePath,
    siteFolder: SITE_FOLDER,
    limits: Object.fromEntries(LIMIT_NAMES.map((name) => [name, flags[name]])),
    logger: createLogger(logLevel),
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void stop(server));
  const { url, networkUrls } = server;
  if (json) return printJson({ url, networkUrls });
  const others = networkUrls.map((address) => `Other devices can use ${colours.bold(address)}`);
  printLines([
    `One More Roll is ready at ${colours.bold(url)}`,
    ...(others.length > 0
      ? others
      : ["Only this computer can reach it. To let other devices in, add --host 0.0.0.0."]),
    colours.dim("Press Ctrl-C to stop."),
  ]);
}

function limitOption(name: keyof Limits): Option {
  const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return setting(`--${flag} <number>`, LIMITS[name].meaning)
    .argParser(wholeNumber(1, HIGHEST_LIMIT))
    .default(LIMITS[name].usual)
    .helpGroup("Limits:");
}

const OPTIONS = [
  setting("--host <address>", "the address to listen on; 0.0.0.0 lets other devices in")
    .argParser(parseHost)
    .default("127.0.0.1"),
  setting("--port <number>", "the port; 0 picks a free one").argParser(wholeNumber(0, 65_535)).default(3000),
  setting("--base-path <path>", "serve under a prefix, such as /games/dice").argParser(parseBasePath),
  dataOption(),
  databaseUrlOption(),
  setting("--database-connections <number>", "how many connections to PostgreSQL may work at once")
    .argParser(wholeNumber(1, 1000))
    .default(DEFAULT_DATABASE_CONNECTIONS),
  setting(
    "--trust-proxy <addresses>",
    "the proxies whose X-Forwarded-For is believed, with commas between",
  ).argParser((text) => commaList(text).filter((proxy) => proxy !== "")),
  setting("--log-level <level>", "the least that is logged, as JSON on standard error")
    .choices(LOG_LEVELS)
    .default("warn"),
  ...LIMIT_NAMES.map(limitOption),
  new Option("--json", "print the address as one JSON value"),
];

export const serveCommand: Command = new Command("serve")
  .description("serve the games, live rooms and the leaderboard")
  .action(run);
for (const option of OPTIONS) serveCommand.addOption(option);
