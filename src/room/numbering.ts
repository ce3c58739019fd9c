// A player's number comes from their id, so it lasts for the life of the room, whatever seat they have.
import type { Seat } from "../engine/game.ts";

export function numberedName(id: number): string {
  return `Player ${id + 1}`;
}

/** Ids count up by one from seat to seat, starting at 0, except at these seats. It stays short in a large room. */
export type IdJumps = readonly (readonly [Seat, id: number])[];

export function packIds(ids: readonly number[]): IdJumps {
  return ids.flatMap((id, seat) => (id === (ids[seat - 1] ?? -1) + 1 ? [] : [[seat, id] as const]));
}

export function unpackIds(jumps: IdJumps, seats: number): number[] {
  const jumpAt = new Map(jumps);
  let id = -1;
  return Array.from({ length: seats }, (_, seat) => {
    id = jumpAt.get(seat) ?? id + 1;
    return id;
  });
}
