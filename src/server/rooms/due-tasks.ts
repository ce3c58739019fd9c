// What a room does with nobody asking.
import type { Random } from "../../engine/dice.ts";
import type { RoomEvent } from "../../room/entries.ts";
import { nextTask } from "../../room/next-task.ts";
import { type Room, requireGame } from "../../room/room-state.ts";
import { knownDuel, type Problem } from "../../solver/solutions.ts";
import { parseStrategy } from "../../strategies/parse-strategy.ts";
import { problemFor } from "../../strategies/perfect.ts";
import { situationOf } from "../../strategies/strategy.ts";

export type Write = (event: RoomEvent) => void;

const OVERSLEPT_MS = 1000;

/** Players get their time again if the timer ran out while no server had the room. */
export function wakeIfOverslept(room: Room, now: number, write: Write): void {
  const task = nextTask(room);
  if (task?.type === "auto-roll" && task.isDeadline && now - task.at > OVERSLEPT_MS) write({ type: "wake" });
}

/** Plays computers' moves and automatic rolls until none is due, or gives the game that must be solved first. */
export function runDueTasks(room: Room, now: number, random: Random, write: Write): Problem | undefined {
  for (let task = nextTask(room); task && task.at <= now; task = nextTask(room)) {
    if (task.type === "auto-roll") {
      write({ type: "auto-roll" });
    } else {
      const { game, state } = requireGame(room).match;
      const problem = task.strategy === "perfect" && problemFor(game, state.rules, state.totals.length);
      if (problem && !knownDuel(problem)) return problem;
      const action = parseStrategy(task.strategy, game)(situationOf(game, state, task.seat, random));
      write({ type: "computer", seat: task.seat, action });
    }
  }
  return undefined;
}
