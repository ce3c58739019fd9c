import { setTimeout as sleep } from "node:timers/promises";
import type { Postgres } from "../scripts/postgres.ts";
import type { Random } from "../src/engine/dice.ts";
import { at } from "../src/engine/seats.ts";
import type { Balancer } from "./balancer.ts";
import type { Server } from "./server.ts";

export interface Deployment {
  readonly postgres: Postgres;
  readonly servers: readonly Server[];
  readonly balancer: Balancer;
}

/** Causes the fault, and resolves as soon as a server that has its database is available again. */
type Fault = (deployment: Deployment, random: Random) => Promise<void>;

const LONGEST_OUTAGE_MS = 2000;

export const FAULTS: Readonly<Record<string, Fault>> = {
  "one server killed": ({ servers }, random) => at(servers, random(servers.length)).kill(),

  async "both servers killed"({ servers }, random): Promise<void> {
    await Promise.all(servers.map((server) => server.kill()));
    await at(servers, random(servers.length)).start();
  },

  async "PostgreSQL restarted"({ postgres }, random): Promise<void> {
    await postgres.stop(random(2) === 0 ? "cleanly" : "crash");
    await sleep(random(LONGEST_OUTAGE_MS));
    await postgres.start();
  },

  "clients cut": async ({ balancer }) => balancer.cutHalf(),
};

/** Faults are drawn without replacement, so that even a short run has every kind. */
export function dealFaults(count: number, random: Random): [string, Fault][] {
  const dealt: [string, Fault][] = [];
  while (dealt.length < count) {
    const deck = Object.entries(FAULTS);
    while (deck.length > 0) dealt.push(...deck.splice(random(deck.length), 1));
  }
  return dealt.slice(0, count);
}

/** Brings back any server that is down, and spreads the rooms over them all again. */
export async function restoreServers({ servers, balancer }: Deployment): Promise<void> {
  const down = servers.filter(({ isUp }) => !isUp);
  await Promise.all(down.map((server) => server.start()));
  if (down.length > 0) balancer.cutHalf();
}
