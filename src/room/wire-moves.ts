import { base64nopad } from "@scure/base";
import type { Seat } from "../engine/game.ts";
import type { Move } from "../engine/move.ts";

/** A move as it is broadcast: with no names or marks of default, and a long list of seats as one bit a seat. */
export type WireMove = Move | { readonly sitBits: string };

const LONGEST_LIST = 8;

export function packMove(move: Move): WireMove {
  if ("join" in move) return { join: "?" };
  if ("roll" in move) return { roll: move.roll };
  if (!("sit" in move)) return move;
  if (move.sit.length <= LONGEST_LIST) return { sit: move.sit };
  const bits = new Uint8Array((Math.max(...move.sit) >> 3) + 1);
  for (const seat of move.sit) bits[seat >> 3] = (bits[seat >> 3] ?? 0) | (1 << (seat & 7));
  return { sitBits: base64nopad.encode(bits) };
}

export function unpackMove(move: WireMove): Move {
  if (!("sitBits" in move)) return move;
  const sit: Seat[] = [];
  base64nopad.decode(move.sitBits).forEach((byte, index) => {
    for (let bit = 0; bit < 8; bit++) if (byte & (1 << bit)) sit.push(index * 8 + bit);
  });
  return { sit };
}
