import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import type { Random } from "../src/engine/dice.ts";
import { at } from "../src/engine/seats.ts";
import { listen } from "../src/server/listen.ts";

const LOOPBACK = "127.0.0.1";

export interface Balancer {
  readonly url: string;
  /** Drops about half of the connections, without warning. */
  cutHalf(): void;
  close(): Promise<void>;
}

/** Each client's `route` is a number of its own, so it sticks to one server while its room is spread over them all. */
export async function startBalancer(livePorts: () => readonly number[], random: Random): Promise<Balancer> {
  const open = new Set<Socket>();
  const server = createServer({ noDelay: true }, (client) => {
    let onward: Socket | undefined;
    const drop = (): void => {
      open.delete(client);
      client.destroy();
      onward?.destroy();
    };
    open.add(client.on("error", drop).on("close", drop));
    client.once("data", (request) => {
      const ports = livePorts();
      if (ports.length === 0) return drop();
      const route = Number(/route=(\d+)/.exec(request.toString())?.[1] ?? 0);
      onward = connect({ host: LOOPBACK, port: at(ports, route % ports.length), noDelay: true });
      onward.on("error", drop).on("close", drop).write(request);
      client.pipe(onward).pipe(client);
    });
  });
  return {
    url: `http://${LOOPBACK}:${await listen(server, LOOPBACK, 0)}/`,
    cutHalf(): void {
      for (const client of open) if (random(2) === 0) client.destroy();
    },
    async close(): Promise<void> {
      for (const client of open) client.destroy();
      await once(server.close(), "close");
    },
  };
}
