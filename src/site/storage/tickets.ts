import * as v from "valibot";
import type { Receipts } from "../../client/connection.ts";
import { Slot } from "./slot.ts";

/** All that a device needs to return to a room, and later to check its dice. */
export interface Ticket {
  readonly code: string;
  readonly token: string;
  readonly receipts: Receipts;
}

export const ticketSchema: v.GenericSchema<unknown, Ticket> = v.object({
  code: v.string(),
  token: v.string(),
  receipts: v.object({
    hashes: v.record(v.string(), v.string()),
    sent: v.array(v.object({ game: v.number(), step: v.number(), value: v.string(), threw: v.boolean() })),
  }),
});

export const hostTicket = new Slot("room/host", ticketSchema);
export const playerTicket = new Slot("room/player", ticketSchema);
