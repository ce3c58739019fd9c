import { once } from "node:events";
import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { listen } from "./listen.ts";
import { securityHeaders } from "./security-headers.ts";
import { siteRoutes } from "./site.ts";

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  /** "" or a prefix such as "/games/dice". */
  readonly basePath: string;
  /** Where the built pages are. */
  readonly siteFolder: string;
}

export interface RunningServer {
  /** The home page's address on this computer, with a closing slash. */
  readonly url: string;
  close(): Promise<void>;
}

function hostInUrl(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "localhost";
  return isIPv6(host) ? `[${host}]` : host;
}

export async function startServer({
  host,
  port,
  basePath,
  siteFolder,
}: ServerOptions): Promise<RunningServer> {
  const app = new Hono().use(securityHeaders);
  app.get(`${basePath}/healthz`, (context) => context.json({ status: "ok" }));
  app.route(basePath || "/", siteRoutes(siteFolder, basePath));
  app.get("/", (context) => context.redirect(`${basePath}/`));

  const server = createServer(getRequestListener(app.fetch));
  const boundPort = await listen(server, host, port);
  return {
    url: `http://${hostInUrl(host)}:${boundPort}${basePath}/`,
    async close(): Promise<void> {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
