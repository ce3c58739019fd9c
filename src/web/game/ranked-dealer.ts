// The room client is a download of its own, so that a game is playable before it arrives.
import { RoomConnection } from "../../client/connection.ts";
import { enter, newToken, resumeRoom } from "../../client/entrances.ts";
import { SITE_ROOT } from "../site/location.ts";
import type { Identity } from "../storage/identity.ts";
import type { Ticket } from "../storage/tickets.ts";

export async function openRankedRoom({ token: device, nickname }: Identity): Promise<RoomConnection> {
  const token = newToken();
  return new RoomConnection(await enter(SITE_ROOT, { type: "ranked", token, device, nickname }, {}), token);
}

export function resumeRankedRoom(ticket: Ticket): Promise<RoomConnection> {
  return resumeRoom(SITE_ROOT, ticket);
}
