import { useEffect } from "preact/hooks";
import { hasLesson } from "../../classroom/lesson-game.ts";
import { withRoomGame } from "../../classroom/room-games.ts";
import type { SchoolClass } from "../../classroom/school-class.ts";
import type { RoomConnection } from "../../client/connection.ts";
import { saveClass, stored } from "../teach/classes/stored-classes.ts";
import { useRoom } from "./room-context.ts";

/** The last games are fetched again, because a name that the host has put right since may be a pupil's. */
const GAMES_REFRESHED = 2;

function classOf(room: string): SchoolClass | undefined {
  return stored.peek().classes.find(({ rooms }) => rooms.some(({ code }) => code === room));
}

/** Adds a room's finished games to the class that it was opened for, if any, and gives that class. */
export async function keepGames(connection: RoomConnection): Promise<SchoolClass | undefined> {
  const { code, finished } = connection.view;
  const opened = classOf(code)?.rooms.find((room) => room.code === code);
  if (!opened) return undefined;
  const recent = finished.slice(-GAMES_REFRESHED);
  for (const number of finished.filter((game) => game > opened.lastGame || recent.includes(game))) {
    const played = await connection.game(number);
    // The class may have been edited or deleted in another tab meanwhile.
    const owner = classOf(code);
    if (owner && hasLesson(played.record.game)) saveClass(withRoomGame(owner, { code, number }, played));
  }
  return classOf(code);
}

/** Shows nothing. It keeps each game as it ends, whether or not the host opens its debrief. */
export function KeepClassGames(): null {
  const { connection } = useRoom();
  const { finished, players } = connection.view;
  const names = players?.flatMap(({ name, seat }) => (seat === null ? [] : name)).join("\n");
  // A failure needs no notice, because the next change to the connection's status tries again.
  useEffect(
    () => void keepGames(connection).catch(() => undefined),
    [connection, connection.status, finished.length, names],
  );
  return null;
}
