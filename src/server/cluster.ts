// How servers that share a PostgreSQL database hear of each other. Nothing depends on a message arriving.
import { createAdapter } from "@socket.io/postgres-adapter";
import type { Pool, PoolClient } from "pg";
import type { Logger } from "pino";
import type { Server } from "socket.io";
import { openPool } from "./store/postgres.ts";

/** A room's log has changed, or its host is connected to the server that says so. */
type News = "changed" | "hosted";

/** The other servers that share the store. */
export interface Cluster {
  /** Where they keep one count of wrong codes between them. */
  readonly wrongCodesTable: { readonly storeClient: Pool; readonly tableName: string };
  tell(news: News, code: string): void;
  listen(listener: (news: News, code: string) => void): void;
  close(): void;
}

/** One connection listens for notifications, and the others send them. */
const BUS_CONNECTIONS = 3;
/** Keeps a message within the 8,000 bytes of a notification. */
const CODES_AT_ONCE = 250;

/** The adapter never gives back a connection that it has lost, so each restart of the database would cost one. */
function reclaimLostConnections(pool: Pool): void {
  const lent = new Set<PoolClient>();
  pool.on("acquire", (client) => lent.add(client));
  pool.on("release", (_error, client) => lent.delete(client));
  pool.on("connect", (client) =>
    client.once("end", () => setImmediate(() => lent.has(client) && client.release(true))),
  );
}

export function joinCluster(io: Server, databaseUrl: string, storePool: Pool, logger: Logger): Cluster {
  // A pool of its own, so that news never queues behind commits.
  const bus = openPool(databaseUrl, BUS_CONNECTIONS);
  reclaimLostConnections(bus);
  const errorHandler = (err: Error): void => logger.warn({ err }, "other servers could not be told");
  io.adapter(createAdapter(bus, { errorHandler }));

  const pending = new Map<News, Set<string>>();
  function flush(): void {
    for (const [news, waiting] of pending) {
      const codes = [...waiting];
      while (codes.length > 0) io.serverSideEmit("news", news, codes.splice(0, CODES_AT_ONCE));
    }
    pending.clear();
  }

  return {
    wrongCodesTable: { storeClient: storePool, tableName: "wrong_codes" },
    tell(news, code): void {
      if (pending.size === 0) setImmediate(flush);
      pending.set(news, (pending.get(news) ?? new Set<string>()).add(code));
    },
    listen(listener): void {
      io.on("news", (news: News, codes: readonly string[]) => {
        for (const code of codes) listener(news, code);
      });
    },
    close(): void {
      pending.clear();
      void bus.end();
    },
  };
}
