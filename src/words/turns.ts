import type { TurnEvent, TurnState } from "../engine/turns.ts";
import { YOU } from "../play/opponents.ts";
import { type Context, type Remark, remark, type Verbs } from "./commentator.ts";

export const TURN_VERBS: Verbs = { roll: "Roll", stand: "Roll", sit: "Stop", stood: "rolled on" };

/** "Your turn" or "Ana’s turn". */
export function turnOf(name: string, state: TurnState): string {
  return `${name === YOU ? "Your" : `${name}’s`} ${state.finisher === null ? "turn" : "last turn"}`;
}

export function describeTurnEvent(event: TurnEvent, { after, who }: Context<TurnState>): Remark[] {
  const name = who([event.seat]);
  const total = after.totals[event.seat];
  switch (event.type) {
    case "lot":
      return [
        remark(`${name} won the ${after.totals.length === 2 ? "coin flip" : "draw"}.`),
        remark(`${turnOf(name, after)}.`, "heading"),
      ];
    case "turn":
      return [remark(`${turnOf(name, after)}.`, "heading")];
    case "skipped":
      return [remark(`${name} missed a turn.`)];
    case "stop":
      return [remark(`${name} stopped and banked ${event.points}. Total ${total}.`, "good")];
    case "last-turns":
      return [remark(`Last turns! ${total} is the total to beat.`, "alert")];
  }
}
