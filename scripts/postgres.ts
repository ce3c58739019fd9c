// A throwaway PostgreSQL cluster on loopback, for tests, the soak and benchmarks.
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import pg from "pg";
import { ensureProgram, freePort } from "./programs.ts";

const DEBIAN_FOLDER = "/usr/lib/postgresql";
const NOBODY = 65_534;

/** The folder of PostgreSQL's programs, which Debian keeps off the PATH. */
export function ensurePostgres(): string {
  const versions = (): string[] => (existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : []);
  const folders = (): string[] => versions().map((version) => join(DEBIAN_FOLDER, version, "bin"));
  return dirname(realpathSync(ensureProgram("initdb", "postgresql", folders)));
}

export class Postgres {
  readonly #programs = ensurePostgres();
  readonly #folder = mkdtempSync(join(tmpdir(), "one-more-roll-pg-"));
  readonly #password = randomUUID();
  /** PostgreSQL will not run as root. */
  readonly #user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  readonly #port: number;
  readonly #killAtExit = (): void => void this.#server?.kill("SIGQUIT");
  #server: ChildProcess | undefined;
  #databases = 0;

  private constructor(port: number) {
    this.#port = port;
    process.once("exit", this.#killAtExit);
  }

  static async create(): Promise<Postgres> {
    const postgres = new Postgres(await freePort());
    await postgres.#initialise();
    await postgres.start();
    return postgres;
  }

  /** Gives the address of a new, empty database. `clauses` follow its name in CREATE DATABASE. */
  async newDatabase(clauses = ""): Promise<string> {
    const name = `dice${++this.#databases}`;
    const client = new pg.Client(this.#urlOf("postgres"));
    await client.connect();
    await client.query(`create database ${name} ${clauses}`).finally(() => client.end());
    return this.#urlOf(name);
  }

  /** Resolves once it takes connections. */
  start(): Promise<void> {
    const flags = ["-D", "data", "-h", "127.0.0.1", "-p", String(this.#port), "-k", ""];
    const server = spawn(join(this.#programs, "postgres"), flags, {
      ...this.#options,
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.#server = server;
    return new Promise((resolve, reject) => {
      let lastLine = "";
      createInterface(server.stderr).on("line", (line) => {
        lastLine = line;
        if (line.includes("ready to accept connections")) resolve();
      });
      server.once("close", () => reject(new Error(`PostgreSQL did not start: ${lastLine}`)));
    });
  }

  /** A crash leaves the next start to recover from the write-ahead log. */
  async stop(how: "cleanly" | "crash"): Promise<void> {
    const server = this.#server;
    this.#server = undefined;
    if (server?.kill(how === "crash" ? "SIGQUIT" : "SIGINT")) await once(server, "close");
  }

  async destroy(): Promise<void> {
    await this.stop("crash");
    process.off("exit", this.#killAtExit);
    rmSync(this.#folder, { recursive: true, force: true });
  }

  get #options(): { cwd: string; env: NodeJS.ProcessEnv } {
    return { ...this.#user, cwd: this.#folder, env: { PATH: process.env.PATH, LC_ALL: "C" } };
  }

  #urlOf(database: string): string {
    return `postgres://dice:${this.#password}@127.0.0.1:${this.#port}/${database}`;
  }

  async #initialise(): Promise<void> {
    writeFileSync(join(this.#folder, "password"), this.#password, { mode: 0o644 });
    if (this.#user) chownSync(this.#folder, NOBODY, NOBODY);
    const flags = [
      "-D",
      "data",
      "-U",
      "dice",
      "--pwfile=password",
      "-A",
      "scram-sha-256",
      "-E",
      "UTF8",
      "--no-sync",
    ];
    await promisify(execFile)(join(this.#programs, "initdb"), flags, this.#options);
  }
}
