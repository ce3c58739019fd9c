// The baseline: the least that a Socket.IO room can do. It has no rules, checks, tokens or disk.
import { randomInt } from "node:crypto";
import { createServer } from "node:http";
import { Server } from "socket.io";
import { listen } from "../../src/server/listen.ts";

const HOST = "127.0.0.1";

const http = createServer();
const io = new Server(http, { serveClient: false });
const rooms = new Map<string, { step: number; choices: Map<string, string> }>();

io.on("connection", (socket) => {
  const code = String(socket.handshake.auth.code);
  const room = rooms.get(code) ?? { step: 0, choices: new Map<string, string>() };
  rooms.set(code, room);
  void socket.join(code);
  socket.on("choose", ({ action }: { action: string }, reply: (answer: object) => void) => {
    room.choices.set(socket.id, action);
    reply({ step: room.step });
  });
  socket.on("roll", (reply: (answer: object) => void) => {
    room.choices.clear();
    io.to(code).emit("roll", { step: ++room.step, roll: [randomInt(1, 7), randomInt(1, 7)] });
    reply({ step: room.step });
  });
});

console.log(JSON.stringify({ url: `http://${HOST}:${await listen(http, HOST, 0)}` }));
