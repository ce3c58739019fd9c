// What a room does with nobody asking.
import type { Random } from "../../engine/dice.ts";
import { agendaOf } from "../../room/agenda.ts";
import type { Happening } from "../../room/entries.ts";
import { type Room, requireGame } from "../../room/room-state.ts";
import { parseStrategy } from "../../strategies/parse-strategy.ts";
import { situationOf } from "../../strategies/strategy.ts";

export type Write = (happening: Happening) => void;

const OVERSLEPT_MS = 1000;

/** Players get their time again if the timer ran out while no server had the room. */
export function wakeIfOverslept(room: Room, now: number, write: Write): void {
  const task = agendaOf(room);
  if (task?.type === "auto-roll" && task.isDeadline && now - task.at > OVERSLEPT_MS) write({ type: "wake" });
}

/** Plays computers' moves and automatic rolls until none is due. */
export function doWhatIsDue(room: Room, now: number, random: Random, write: Write): void {
  for (let task = agendaOf(room); task && task.at <= now; task = agendaOf(room)) {
    if (task.type === "auto-roll") {
      write({ type: "auto-roll" });
    } else {
      const { game, state } = requireGame(room).match;
      const action = parseStrategy(task.strategy, game)(situationOf(game, state, task.seat, random));
      write({ type: "computer", seat: task.seat, action });
    }
  }
}
