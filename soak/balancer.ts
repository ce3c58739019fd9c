import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import type { Random } from "../src/engine/dice.ts";
import { at } from "../src/engine/seats.ts";
import { listen } from "../src/server/listen.ts";

export const LOOPBACK = "127.0.0.1";

export interface Balancer {
  readonly url: string;
  /** Drops about half of the connections, without a word to either end. */
  cutHalf(): void;
  close(): Promise<void>;
}

/** Hands each connection to a server at random, so that every room is spread over them all. */
export async function startBalancer(livePorts: () => readonly number[], random: Random): Promise<Balancer> {
  const open = new Set<Socket>();
  const server = createServer({ noDelay: true }, (client) => {
    const ports = livePorts();
    if (ports.length === 0) return void client.destroy();
    const onward = connect({ host: LOOPBACK, port: at(ports, random(ports.length)), noDelay: true });
    const drop = (): void => {
      open.delete(client);
      client.destroy();
      onward.destroy();
    };
    open.add(client);
    for (const end of [client, onward]) end.on("error", drop).on("close", drop);
    client.pipe(onward).pipe(client);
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
