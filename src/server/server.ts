import { createServer, type IncomingMessage } from "node:http";
import { networkInterfaces } from "node:os";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { type Logger, pino } from "pino";
import { type Random, secureRandom } from "../engine/dice.ts";
import { listensEverywhere, reachableAddresses, siteUrl } from "./addresses.ts";
import { apiRoutes } from "./api.ts";
import { listen } from "./listen.ts";
import { Hub } from "./rooms/hub.ts";
import { Allowance, DEFAULT_LIMITS, type Limits } from "./rooms/limits.ts";
import { securityHeaders } from "./security-headers.ts";
import { siteRoutes } from "./site.ts";
import { createSocketServer, serveSockets } from "./sockets.ts";
import { openStore, type Store, type StoreOptions } from "./store/store.ts";

export interface ServerOptions extends StoreOptions {
  readonly host: string;
  readonly port: number;
  /** "" or a prefix such as "/games/dice". */
  readonly basePath: string;
  /** Where the built pages are. Without it, only rooms and the API are served. */
  readonly siteFolder?: string;
  readonly limits?: Partial<Limits>;
  readonly logger?: Logger;
  readonly random?: Random;
  readonly now?: () => number;
}

export interface RunningServer {
  /** The home page's address on this computer, with a closing slash. */
  readonly url: string;
  /** Its addresses for other devices, the likeliest first. */
  readonly networkUrls: readonly string[];
  readonly hub: Hub;
  readonly store: Store;
  close(): Promise<void>;
}

// Well above a polling client's gaps, so that a connection is never closed just as it is reused.
const KEEP_ALIVE_MS = 65_000;

const addressOf = (request: IncomingMessage): string => request.socket.remoteAddress ?? "";

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const {
    host,
    basePath,
    siteFolder,
    logger = pino(process.stderr),
    random = secureRandom(crypto),
    now = Date.now,
  } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const site = siteFolder === undefined ? undefined : siteRoutes(siteFolder, basePath);
  const store = await openStore(options);
  const io = createSocketServer(basePath);
  const hub = new Hub(
    {
      log: store.rooms,
      random,
      logger,
      now,
      broadcast: (code, [event, payload]) => io.local.to(code).emit(event, payload),
    },
    limits,
  );
  let port = options.port;
  const networkUrls = (): string[] =>
    reachableAddresses(host, listensEverywhere(host) ? networkInterfaces() : {}).map((address) =>
      siteUrl(address, port, basePath),
    );

  const app = new Hono().use(securityHeaders);
  app.get(`${basePath}/healthz`, (context) => context.json({ status: "ok" }));
  app.route(
    `${basePath}/api`,
    apiRoutes({
      leaderboards: store.leaderboards,
      calls: new Allowance(limits.apiCallsPerMinute),
      logger,
      now,
      addressOf,
      networkUrls,
    }),
  );
  if (site) app.route(basePath || "/", site);
  if (basePath) app.get("/", (context) => context.redirect(`${basePath}/`));

  const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, getRequestListener(app.fetch));
  serveSockets(io, http, hub, addressOf);

  async function close(): Promise<void> {
    // Connections go first, or a late request could load a room that nothing would close.
    const closed = io.close();
    http.closeAllConnections();
    await closed;
    await hub.close();
    await store.close();
  }

  try {
    port = await listen(http, host, port);
  } catch (error) {
    await close();
    throw error;
  }
  return {
    url: siteUrl(listensEverywhere(host) ? "localhost" : host, port, basePath),
    networkUrls: networkUrls(),
    hub,
    store,
    close,
  };
}
