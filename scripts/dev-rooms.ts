import type { Plugin, UserConfig } from "vite";
import type { RunningServer } from "../src/server/server.ts";

declare global {
  /** Vite loads this file afresh on a restart, before it has closed the server that holds the data. */
  var lastDevServer: RunningServer | undefined;
}

/** Gives `npm run dev` a real server for rooms and the leaderboard, with data of its own. */
export function devRooms(): Plugin {
  let server: RunningServer | undefined;
  return {
    name: "dev-rooms",
    apply: "serve",
    async config(): Promise<UserConfig> {
      const { startServer } = await import("../src/server/server.ts");
      await globalThis.lastDevServer?.close();
      server = await startServer({ host: "127.0.0.1", port: 0, basePath: "", data: ".cache/dev" });
      globalThis.lastDevServer = server;
      return { server: { proxy: { "/api/": server.url, "/socket.io/": { target: server.url, ws: true } } } };
    },
    transformIndexHtml: (html) => html.replace("<base ", "<base data-server "),
    closeBundle: () => server?.close(),
  };
}
