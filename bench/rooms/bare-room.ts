import { randomUUID } from "node:crypto";
import { io, type Socket } from "socket.io-client";
import { type Chooser, connectAll, type DrivenRoom } from "./driver.ts";

function next(socket: Socket, event: string): Promise<void> {
  return new Promise((resolve) => socket.once(event, () => resolve()));
}

export async function openBareRoom(url: string, size: number): Promise<DrivenRoom> {
  const auth = { code: randomUUID() };
  const connect = async (): Promise<Socket> => {
    const socket = io(url, { transports: ["websocket"], forceNew: true, auth });
    await next(socket, "connect");
    return socket;
  };
  const host = await connect();
  const players = await connectAll(size, connect);
  const choosers = players.map(
    (socket): Chooser => ({ choose: (action) => socket.emitWithAck("choose", { action }) }),
  );
  return {
    choosers: async () => choosers,
    async roll(): Promise<void> {
      await Promise.all([host.emitWithAck("roll"), ...players.map((socket) => next(socket, "roll"))]);
    },
    close(): void {
      for (const socket of [host, ...players]) socket.disconnect();
    },
  };
}
