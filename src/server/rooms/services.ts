import type { Logger } from "pino";
import type { Random } from "../../engine/dice.ts";
import type { Push } from "../../room/messages.ts";
import type { RoomLog } from "../store/room-log.ts";
import type { RateLimit } from "./rate-limit.ts";

/** One client, whatever carries its messages. */
export interface Peer {
  readonly address: string;
  send(push: Push): void;
  /** Subscribes this peer to one room's broadcasts, or to none. */
  subscribe(code: string | null): void;
}

/** A room's log has changed, or its host is connected to the server that says so. */
export type News = "changed" | "hosted";

/** The other servers that share the store. News may be lost on its way. */
export interface Cluster {
  tell(news: News, code: string): void;
  listen(listener: (news: News, code: string) => void): void;
  /** One count for all the servers. */
  wrongCodes(perMinute: number): RateLimit;
}

/** What a room needs from its server. */
export interface Services {
  readonly log: RoomLog;
  readonly cluster?: Cluster | undefined;
  readonly random: Random;
  readonly logger: Logger;
  now(): number;
  /** Sends one encoded message to all of this server's peers in a room. */
  broadcast(code: string, push: Push): void;
}
