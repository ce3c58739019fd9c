import type { Frame } from "../../engine/match.ts";
import type { GameRecord } from "../../engine/record.ts";
import { replay } from "../../games/replay.ts";
import type { History } from "../game/scene.ts";

/** Replays a record for showing. A record does not say who was a computer; a saved game does. */
export function historyOf(record: GameRecord, computers: readonly (string | null)[] = []): History {
  const frames: Frame[] = [];
  const { game, opening, players } = replay(record, (frame) => frames.push(frame));
  return {
    game,
    opening,
    frames,
    players: players.map((name, seat) => ({ name, computer: computers[seat] ?? null })),
  };
}
