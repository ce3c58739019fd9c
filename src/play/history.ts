import type { Game } from "../engine/game.ts";
import type { Frame } from "../engine/match.ts";
import type { GameRecord } from "../engine/record.ts";
import { replayGame } from "../engine/replay.ts";
import type { History } from "./table.ts";

/** Replays a record for showing. A record does not say who was a computer; a saved game does. */
export function historyOf(
  game: Game,
  record: GameRecord,
  computers: readonly (string | null)[] = [],
): History {
  const frames: Frame[] = [];
  const { opening, players } = replayGame(game, record, (frame) => frames.push(frame));
  return {
    game,
    opening,
    frames,
    players: players.map((name, seat) => ({ name, computer: computers[seat] ?? null })),
  };
}
