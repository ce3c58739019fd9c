// Finding, installing and running the programs that tests need.
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";

export function succeeds(command: string, ...args: string[]): boolean {
  return spawnSync(command, args, { stdio: "inherit" }).status === 0;
}

export function installWithApt(name: string): boolean {
  const aptGet = (...args: string[]): boolean =>
    process.getuid?.() === 0 ? succeeds("apt-get", ...args) : succeeds("sudo", "-n", "apt-get", ...args);
  return aptGet("update", "-qq") && aptGet("install", "-y", "-qq", "--no-install-recommends", name);
}

/** The path of a program on the PATH or in `folders`. If there is none, its Debian package is installed. */
export function ensureProgram(name: string, debianPackage: string, folders: () => string[]): string {
  const find = (): string | undefined =>
    [...(process.env.PATH ?? "").split(delimiter), ...folders()]
      .map((folder) => join(folder, name))
      .find((path) => existsSync(path));
  const path = find() ?? (installWithApt(debianPackage) ? find() : undefined);
  if (path) return path;
  throw new Error(
    `${debianPackage} could not be installed. Install it yourself, and put ${name} on the PATH.`,
  );
}

export function ensureNginx(): string {
  return ensureProgram("nginx", "nginx", () => ["/usr/sbin"]);
}

export function ensurePgBouncer(): string {
  return ensureProgram("pgbouncer", "pgbouncer", () => ["/usr/sbin"]);
}

/** A developer's own settings must never point a test's server at a real database. */
export function withoutSettings(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(env).filter(([name]) => !/^(DATABASE_URL$|ONE_MORE_ROLL_)/.test(name)),
  );
}

/** Below the ports that systems hand to outgoing connections, so it is still free when its server restarts. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(10_000, 32_000);
    const probe = createServer();
    try {
      await once(probe.listen(port, "127.0.0.1"), "listening");
      await once(probe.close(), "close");
      return port;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    }
  }
}
