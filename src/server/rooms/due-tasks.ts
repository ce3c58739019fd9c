// What a room does by itself: timers, automatic rolls and computers' moves.

import { knownDuel, type Problem } from "../../analysis/solutions.ts";
import { parseStrategy } from "../../analysis/strategies/parse-strategy.ts";
import { problemFor } from "../../analysis/strategies/perfect.ts";
import type { Random } from "../../engine/dice.ts";
import { situationOf } from "../../engine/strategy.ts";
import type { RoomEvent } from "../../room/entries.ts";
import { nextTask } from "../../room/next-task.ts";
import { type Room, requireGame } from "../../room/room-state.ts";

export type Write = (event: RoomEvent) => void;

/** Devices take about this long to reconnect once a server is back. */
const RECONNECT_MS = 2000;
/** Servers that share a room may disagree about the time by this much. */
const CLOCK_SKEW_MS = 1000;

/** Nobody could answer while the room was unavailable, so a timer that has run out, or nearly, starts again. */
export function restartLapsedTimer(room: Room, now: number, write: Write): void {
  const task = nextTask(room);
  if (task?.type === "auto-roll" && task.isDeadline && task.at - now < RECONNECT_MS) write({ type: "wake" });
}

/** Whether the room's wait is timed from a moment in the future, as it is once the clock has been set back. */
export function isAheadOfClock(room: Room, now: number): boolean {
  return Math.max(room.waitingSince, room.answeredAt) > now + CLOCK_SKEW_MS;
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
