import * as v from "valibot";
import type { Receipts } from "../../client/connection.ts";

/** All that a device needs to return to a room, and later to check its dice. */
export interface Ticket {
  readonly code: string;
  readonly token: string;
  readonly receipts: Receipts;
}

export const ticketSchema = v.object({
  code: v.string(),
  token: v.string(),
  receipts: v.object({
    hashes: v.record(v.string(), v.string()),
    sent: v.array(v.object({ game: v.number(), step: v.number(), value: v.string(), threw: v.boolean() })),
  }),
});
