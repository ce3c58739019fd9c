import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";
import { quote, Refusal } from "../engine/refusal.ts";

const BAD_HOST: readonly unknown[] = ["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN", "EINVAL"];

function explain(code: unknown, host: string, port: number): string | undefined {
  if (code === "EADDRINUSE")
    return `Port ${port} is already in use. Stop the program that has it, or choose another with --port ${(port % 65535) + 1}.`;
  if (code === "EACCES") return `This user may not use port ${port}. Choose one above 1023 with --port.`;
  if (!BAD_HOST.includes(code)) return undefined;
  return `The host ${quote(host)} is not an address of this computer. Try --host 127.0.0.1, or 0.0.0.0 for every address.`;
}

/** Starts listening, and gives the port: a free one when `port` is 0. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const reason = explain((error as NodeJS.ErrnoException).code, host, port);
    throw reason ? new Refusal<"cannot-listen">("cannot-listen", reason) : error;
  }
  return (server.address() as AddressInfo).port;
}
