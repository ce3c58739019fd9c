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

const SLOW_DOWN: Reply = {
  error: { code: "slow-down", message: "Too many requests. Wait a second, then try again." },
};

const STOPPING: Reply = {
  error: { code: "unavailable", message: "This server is stopping. Try again in a moment." },
};
const DRAIN_CHECK_MS = 20;

/** The requests that have been taken and not yet answered. */
interface Desk {
  open: boolean;
  inHand: number;
}

export function createSocketServer(basePath: string): Server {
  return new Server({
    path: `${basePath}/socket.io`,
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
  });
}

function peerOf(socket: Socket, address: string): Peer {
  let tunedTo: string | null = null;
  return {
    address,
    send: ([event, payload]) => socket.emit(event, payload),
    tuneTo(code): void {
      if (tunedTo !== null) void socket.leave(tunedTo);
      if (code !== null) void socket.join(code);
      tunedTo = code;
    },
  };
}

function serve(socket: Socket, hub: Hub, desk: Desk, address: string): void {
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
    else if (!desk.open) reply(STOPPING);
    else {
      desk.inHand++;
      void session.handle(request).then((answer) => {
        desk.inHand--;
        reply(answer);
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
  const desk: Desk = { open: true, inHand: 0 };
  const connections = new Map<string, number>();
  io.attach(http, {
    allowRequest: (request, done) =>
      done(
        "Too many connections from this address.",
        (connections.get(addressOf(request)) ?? 0) < hub.limits.connectionsPerAddress,
      ),
  });
  const addresses = new WeakMap<object, string>();
  io.engine.on("connection", (connection: Socket["conn"]) => {
    const address = addressOf(connection.request);
    addresses.set(connection, address);
    connections.set(address, (connections.get(address) ?? 0) + 1);
    connection.once("close", () => {
      const left = (connections.get(address) ?? 1) - 1;
      if (left > 0) connections.set(address, left);
      else connections.delete(address);
    });
  });
  io.on("connection", (socket) => serve(socket, hub, desk, addresses.get(socket.conn) ?? ""));
  return {
    async drain(): Promise<void> {
      desk.open = false;
      // The last wait lets the last replies leave.
      while (desk.inHand > 0) await sleep(DRAIN_CHECK_MS);
      await sleep(DRAIN_CHECK_MS);
    },
  };
}
