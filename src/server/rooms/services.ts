import type { Logger } from "pino";
import type { Random } from "../../engine/dice.ts";
import type { Push } from "../../room/messages.ts";
import type { RoomLog } from "../store/room-log.ts";

/** One client, whatever carries its messages. */
export interface Peer {
  readonly address: string;
  send(push: Push): void;
  /** From now on this peer hears the broadcasts of this room, or of none. */
  tuneTo(code: string | null): void;
}

/** What rooms need from the world. */
export interface Services {
  readonly log: RoomLog;
  readonly random: Random;
  readonly logger: Logger;
  now(): number;
  /** Sends one encoded message to all of this server's peers in a room. */
  broadcast(code: string, push: Push): void;
}
