import { Refusal, type RefusalCode } from "../engine/refusal.ts";

export type RoomRefusalCode =
  | RefusalCode
  | "bad-request"
  | "not-entered"
  | "no-room"
  | "room-locked"
  | "room-full"
  | "bad-name"
  | "name-taken"
  | "name-filtered"
  | "bad-pass"
  | "not-allowed"
  | "removed"
  | "paused"
  | "slow-down"
  | "server-full"
  /** The server could not store the move. Nothing has happened, and it is safe to send again. */
  | "unavailable"
  | "unreachable"
  | "closed";

export function refusal(code: RoomRefusalCode, message: string): Refusal<RoomRefusalCode> {
  return new Refusal<RoomRefusalCode>(code, message);
}

export function noRoom(): Refusal<RoomRefusalCode> {
  return refusal("no-room", "There is no room with that code. Check it, or ask the host for a new one.");
}
