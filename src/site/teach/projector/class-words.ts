import type { SkunkEvent, SkunkState } from "../../../games/skunk/game.ts";
import { lettersOf } from "../../../games/skunk/rules.ts";
import type { Scene } from "../../../ui/board/scene.ts";

type ClassScene = Scene<SkunkState, SkunkEvent>;

/** What the class should write, and do next. It never gives a sum away. */
export function classCue({ state, events, next }: ClassScene): string {
  if (next.kind === "decision") return "Sit down now, or stand for one more roll.";
  const happened = (type: SkunkEvent["type"]): boolean => events.some((event) => event.type === type);
  const toWrite = happened("double-skunk")
    ? "Standing? Write ✗✗: your total is 0. "
    : happened("skunk")
      ? "Standing? Write ✗. "
      : "";
  return `${toWrite}${next.kind === "over" ? "That’s the game!" : `Everyone stand for ${lettersOf(state.rules)[state.round - 1]}.`}`;
}

/** The latest move, for a screen reader. */
export function classNews({ events, lastRoll, players, state }: ClassScene, hideSums: boolean): string {
  const [event] = events;
  if (event?.type === "sit")
    return `${event.seats.length === 1 ? players[event.seats[0] ?? 0]?.name : "Everyone"} sat.`;
  if (!lastRoll) return "";
  return `Rolled ${lastRoll.roll.join(" and ")}.${hideSums || state.rolls === 0 ? "" : ` Round score ${state.roundScore}.`}`;
}
