import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError } from "commander";
import { startServer } from "../../server/server.ts";
import { wholeNumber } from "../flags.ts";
import { colours } from "../terminal/colours.ts";
import { printJson, printLines } from "../terminal/text.ts";

interface ServeFlags {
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

async function run({ host, port, basePath = "", json }: ServeFlags): Promise<void> {
  const server = await startServer({ host, port, basePath, siteFolder: SITE_FOLDER });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void server.close());
  if (json) printJson({ url: server.url });
  else
    printLines([
      `One More Roll is ready at ${colours.bold(server.url)}`,
      colours.dim("Press Ctrl-C to stop."),
    ]);
}

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("serve the games to browsers")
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
