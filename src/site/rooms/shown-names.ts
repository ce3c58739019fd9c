// Screens and downloads get a room's view and records from here, so "Hide names" holds on all of them.
import type { RoomConnection } from "../../client/connection.ts";
import type { RoomView } from "../../client/room-view.ts";
import type { PlayedGame, RosterEntry } from "../../room/messages.ts";
import { numberedName } from "../../room/numbering.ts";

function numbered(player: RosterEntry): RosterEntry {
  return { ...player, name: numberedName(player.id) };
}

/** The connection's view, with numbers in place of any names that the host has hidden. */
export function shownView({ view }: RoomConnection): RoomView {
  if (!view.settings.hideNames) return view;
  return { ...view, you: view.you && numbered(view.you), players: view.players?.map(numbered) ?? null };
}

/** A game's record and seats, under the same names as `shownView` gives. */
export function shownGame(connection: RoomConnection, gameNumber: number): Promise<PlayedGame> {
  return connection.game(gameNumber, { asWatcher: true });
}
