// The room client is a download of its own, so that a game is playable before it arrives.

import { RoomConnection } from "../../client/connection.ts";
import { enter, newToken, resumeRoom } from "../../client/enter-room.ts";
import type { GameRecord } from "../../engine/record.ts";
import { findGame } from "../../games/catalogue.ts";
import { SITE_ROOT } from "../../ui/links.ts";
import { checkDice, type DiceCheck } from "../../words/dice-check.ts";
import type { Ticket } from "../storage/tickets.ts";
import type { Identity } from "./leaderboard/identity.ts";

export async function openRankedRoom({ token: device, nickname }: Identity): Promise<RoomConnection> {
  const token = newToken();
  return new RoomConnection(await enter(SITE_ROOT, { type: "ranked", token, device, nickname }, {}), token);
}

export function resumeRankedRoom(ticket: Ticket): Promise<RoomConnection> {
  return resumeRoom(SITE_ROOT, ticket);
}

/** Holds the rolls that this device was shown against the proof. A ranked room has only one game. */
export function checkRankedDice(record: GameRecord, { receipts }: Ticket): DiceCheck {
  return checkDice(findGame(record.game), record, { hash: receipts.hashes[1], sent: receipts.sent });
}
