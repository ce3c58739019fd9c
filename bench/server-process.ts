import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import type { Usage } from "./probe.ts";

export interface ServerProcess {
  readonly url: string;
  usage(): Promise<Usage>;
  stop(): Promise<void>;
}

/** Not the system's temporary folder: that is often in memory, where a durable write costs nothing. */
const SCRATCH = resolve(".cache/bench");

/** A server runs as plain JavaScript, so that no TypeScript loader is counted in its CPU or memory. */
export async function compile(source: string): Promise<string> {
  await build({
    configFile: false,
    logLevel: "warn",
    build: { ssr: source, outDir: SCRATCH, emptyOutDir: false },
  });
  return join(SCRATCH, `${basename(source, ".ts")}.js`);
}

/** Runs a script that prints `{"url":…}` once it is listening. */
export async function startProcess(script: string, ...flags: string[]): Promise<ServerProcess> {
  const probe = pathToFileURL(await compile("bench/probe.ts")).href;
  const child = spawn(process.execPath, ["--import", probe, script, ...flags], {
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const died = (): never => {
    throw new Error(`${script} stopped during the benchmark.`);
  };
  child.once("exit", died);
  const [line] = await once(createInterface(child.stdout ?? died()), "line");
  return {
    url: (JSON.parse(line) as { url: string }).url,
    async usage(): Promise<Usage> {
      child.send("usage");
      const [usage] = await once(child, "message");
      return usage;
    },
    async stop(): Promise<void> {
      child.off("exit", died).disconnect();
      await once(child, "exit");
    },
  };
}

/** The built command, with its default settings and a new database. */
export async function startBuiltServer(): Promise<ServerProcess> {
  mkdirSync(SCRATCH, { recursive: true });
  const data = mkdtempSync(join(SCRATCH, "data-"));
  const server = await startProcess("dist/cli/main.js", "serve", "--json", "--port", "0", "--data", data);
  return { ...server, stop: () => server.stop().then(() => rmSync(data, { recursive: true })) };
}
