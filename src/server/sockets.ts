import type { Server as HttpServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Server, type Socket } from "socket.io";
import type { Reply } from "../room/messages.ts";
import type { AddressOf } from "./client-address.ts";
import type { Hub } from "./rooms/hub.ts";
import { MAX_MESSAGE_BYTES } from "./rooms/limits.ts";
import type { Peer } from "./rooms/services.ts";
import { Session } from "./rooms/session.ts";

/** A client that keeps going at this many times the allowed rate is cut off. */
const FLOOD_FACTOR = 5;

/** With this much still to send to a client, it gets no more snapshots or records until it has caught up. */
const BACKLOG_BYTES = 1_000_000;
/** With this much, it is disconnected. */
const MAX_BACKLOG_BYTES = 2 * BACKLOG_BYTES;

const SLOW_DOWN: Reply = {
  error: { code: "slow-down", message: "Too many requests. Wait a second, then try again." },
};

const STOPPING: Reply = {
  error: { code: "unavailable", message: "This server is stopping. Try again in a moment." },
};
const DRAIN_CHECK_MS = 20;

/** Whether the server takes requests, and how many it has yet to answer. */
interface Requests {
  accepting: boolean;
  pending: number;
}

interface Backlog {
  readonly bytes: number;
}

/** What is known of the connection under a socket. */
interface Client {
  readonly address: string;
  readonly backlog: Backlog;
}

export function createSocketServer(basePath: string): Server {
  return new Server({
    path: `${basePath}/socket.io`,
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
  });
}

function peerOf(socket: Socket, address: string): Peer {
  let subscribedTo: string | null = null;
  return {
    address,
    send: ([event, payload]) => socket.emit(event, payload),
    subscribe(code): void {
      if (subscribedTo !== null) void socket.leave(subscribedTo);
      if (code !== null) void socket.join(code);
      subscribedTo = code;
    },
  };
}

/** Measures what waits in memory behind the write in progress, and drops a client that does not read. */
function watchBacklog(connection: Socket["conn"]): Backlog {
  const backlog = { bytes: 0 };
  connection.on("packetCreate", ({ data }: { data?: string }) => {
    if (backlog.bytes > MAX_BACKLOG_BYTES) connection.close(true);
    backlog.bytes += data?.length ?? 0;
  });
  connection.on("flush", () => {
    backlog.bytes = 0;
  });
  return backlog;
}

function serve(socket: Socket, hub: Hub, requests: Requests, { address, backlog }: Client): void {
  const session = new Session(hub, peerOf(socket, address));
  const allowed = hub.limits.requestsPerSecond;
  // A plain counter: this runs for every decision, and needs no key, timer or promise.
  let second = 0;
  let messages = 0;
  socket.onAny((event: unknown, request: unknown, reply: unknown) => {
    const now = Math.floor(performance.now() / 1000);
    messages = now === second ? messages + 1 : 1;
    second = now;
    if (messages > allowed * FLOOD_FACTOR) socket.disconnect(true);
    else if (event !== "request" || typeof reply !== "function") return;
    else if (messages > allowed) reply(SLOW_DOWN);
    else if (!requests.accepting) reply(STOPPING);
    else {
      requests.pending++;
      void session.handle(request).then((answer) => {
        requests.pending--;
        const isLarge = answer.snapshot !== undefined || answer.record !== undefined;
        reply(isLarge && backlog.bytes > BACKLOG_BYTES ? SLOW_DOWN : answer);
      });
    }
  });
  socket.on("disconnect", () => session.end());
}

export function serveSockets(
  io: Server,
  http: HttpServer,
  hub: Hub,
  addressOf: AddressOf,
): { drain(): Promise<void> } {
  const requests: Requests = { accepting: true, pending: 0 };
  const connections = new Map<string, number>();
  io.attach(http, {
    allowRequest: (request, done) =>
      done(
        "Too many connections from this address.",
        (connections.get(addressOf(request)) ?? 0) < hub.limits.connectionsPerAddress,
      ),
  });
  const clients = new WeakMap<object, Client>();
  io.engine.on("connection", (connection: Socket["conn"]) => {
    const address = addressOf(connection.request);
    clients.set(connection, { address, backlog: watchBacklog(connection) });
    connections.set(address, (connections.get(address) ?? 0) + 1);
    connection.once("close", () => {
      const left = (connections.get(address) ?? 1) - 1;
      if (left > 0) connections.set(address, left);
      else connections.delete(address);
    });
  });
  io.on("connection", (socket) => {
    const client = clients.get(socket.conn);
    if (client) serve(socket, hub, requests, client);
  });
  return {
    async drain(): Promise<void> {
      requests.accepting = false;
      // The last wait lets the last replies leave.
      while (requests.pending > 0) await sleep(DRAIN_CHECK_MS);
      await sleep(DRAIN_CHECK_MS);
    },
  };
}
