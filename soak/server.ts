import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { withoutSettings } from "../scripts/programs.ts";

/** The built command, which keeps its port when it is restarted. */
export class Server {
  readonly port: number;
  /** How often it has stopped without being killed. */
  crashes = 0;
  isUp = false;
  readonly #arguments: readonly string[];
  readonly #databaseUrl: string;
  readonly #killAtExit = (): void => void this.#process?.kill("SIGKILL");
  #process: ChildProcess | undefined;

  constructor(port: number, databaseUrl: string, broken: boolean) {
    this.port = port;
    this.#databaseUrl = databaseUrl;
    this.#arguments = [
      ...(broken ? ["--import", "tsx", "--import", "./soak/sabotage.ts"] : []),
      ...["dist/cli/main.js", "serve", "--json", "--port", String(port), "--log-level", "silent"],
    ];
  }

  start(): Promise<void> {
    const child = spawn(process.execPath, this.#arguments, {
      env: { ...withoutSettings(process.env), DATABASE_URL: this.#databaseUrl },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#process = child;
    process.once("exit", this.#killAtExit);
    return new Promise((resolve, reject) => {
      child.stdout.once("data", () => {
        this.isUp = true;
        resolve();
      });
      child.once("exit", () => {
        process.off("exit", this.#killAtExit);
        if (!child.killed) this.crashes++;
        this.isUp = false;
        reject(new Error("A server did not start."));
      });
    });
  }

  async kill(): Promise<void> {
    this.isUp = false;
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }
}
