import { signal } from "@preact/signals";
import * as v from "valibot";
import { Slot } from "./slot.ts";
import { type Ticket, ticketSchema } from "./tickets.ts";

/** Beyond this many, the room that has gone longest unused is forgotten. */
export const MAX_KEPT_ROOMS = 200;

/** A place that this device holds in a room. */
export interface KeptRoom extends Ticket {
  /** The player's name, or what the host knows the room by. */
  readonly name: string;
  /** When it was last on the screen, by this device's clock. Null for the one room that format 1 held. */
  readonly usedAt: number | null;
}

const LATEST_DATE = 8.64e15;
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_DATE));
const schema = v.array(v.object({ ...ticketSchema.entries, name: v.string(), usedAt: v.nullable(time) }));

function fromFirstFormat(data: unknown): KeptRoom[] {
  return [{ ...v.parse(ticketSchema, data), name: "", usedAt: null }];
}

/** The rooms that this device hosts, or those that it plays in. Two tabs may hold two seats in one room. */
export class KeptRooms {
  readonly #slot: Slot<readonly KeptRoom[]>;
  readonly #rooms = signal<readonly KeptRoom[]>([]);

  constructor(role: "host" | "player") {
    this.#slot = new Slot<readonly KeptRoom[]>(`room/${role}`, schema, [fromFirstFormat]);
    const load = (): void => {
      this.#rooms.value = this.#slot.read() ?? [];
    };
    this.#slot.watch(load);
    load();
  }

  /** The latest comes first. */
  get all(): readonly KeptRoom[] {
    return this.#rooms.value;
  }

  keep(room: KeptRoom): void {
    this.#save([room, ...this.#without(room.token)].slice(0, MAX_KEPT_ROOMS));
  }

  forget(token: string): void {
    this.#save(this.#without(token));
  }

  /** Reads the storage afresh, since another tab may just have written to it. */
  #without(token: string): KeptRoom[] {
    return (this.#slot.read() ?? this.#rooms.peek()).filter((room) => room.token !== token);
  }

  #save(rooms: readonly KeptRoom[]): void {
    this.#slot.write(rooms);
    this.#rooms.value = rooms;
  }
}
