import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError } from "commander";
import { DEFAULT_LIMITS } from "../../server/rooms/limits.ts";
import type { StoreOptions } from "../../server/store/store.ts";
import { wholeNumber } from "../flags.ts";
import { withStoreFlags } from "../store-flags.ts";
import { colours } from "../terminal/colours.ts";
import { printJson, printLines } from "../terminal/text.ts";

interface ServeFlags extends StoreOptions {
  readonly keepDays: number;
  readonly host: string;
  readonly port: number;
  readonly basePath?: string;
  readonly json?: boolean;
}

const SITE_FOLDER = fileURLToPath(new URL("../../../dist/site", import.meta.url));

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

async function run({ basePath = "", keepDays, json, ...options }: ServeFlags): Promise<void> {
  // Loaded only here, so that the other commands start quickly.
  const { startServer } = await import("../../server/server.ts");
  const server = await startServer({ ...options, basePath, siteFolder: SITE_FOLDER, limits: { keepDays } });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void server.close());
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

export function addServeCommand(program: Command): void {
  withStoreFlags(program.command("serve"))
    .description("serve the games, live rooms and the leaderboard")
    .option(
      "--keep-days <number>",
      "how long an unused room's data is kept",
      wholeNumber(1, 3650),
      DEFAULT_LIMITS.keepDays,
    )
    .option(
      "--host <address>",
      "the address to listen on; 0.0.0.0 lets other devices in",
      parseHost,
      "127.0.0.1",
    )
    .option("--port <number>", "the port; 0 picks a free one", wholeNumber(0, 65_535), 3000)
    .option("--base-path <path>", "serve under a prefix, such as /games/dice", parseBasePath)
    .option("--json", "print the address as one JSON value")
    .action(run);
}
