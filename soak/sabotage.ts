// Loaded before a server, to show that the soak's checks can fail: it acknowledges some choices and drops them.
import type { Reply } from "../src/room/messages.ts";
import { parseRequest } from "../src/room/requests.ts";
import type * as Sessions from "../src/server/rooms/session.ts";

const ONE_IN = 10;

const { Session }: typeof Sessions = await import(import.meta.resolve("../dist/server/rooms/session.js"));
const { handle } = Session.prototype;
let choices = 0;

Session.prototype.handle = async function (message): Promise<Reply> {
  const request = parseRequest(message);
  const isChoice = request.type === "command" && request.command.type === "choose";
  return isChoice && choices++ % ONE_IN === 0 ? {} : handle.call(this, message);
};
