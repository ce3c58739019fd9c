import { outlookOf } from "../../analysis/next-roll.ts";
import { listOf } from "../../engine/text.ts";
import { type Commentator, type Remark, remark } from "../../words/commentator.ts";
import { describeTurnEvent, TURN_VERBS } from "../../words/turns.ts";
import { diceInCup } from "./cup.ts";
import type { SkipBoEvent, SkipBoState } from "./game.ts";
import { skipBoCore } from "./game.ts";
import { GOAL, PLAY_OFF_GOAL } from "./rules.ts";

export const skipBoCommentator: Commentator<SkipBoState, SkipBoEvent> = {
  verbs: TURN_VERBS,
  tip: "Fill the squares in order.",
  opening: () => [remark(`The race is to ${GOAL}.`)],
  describe(event, context): Remark[] {
    const { roll, before, who } = context;
    const showing = diceInCup(before).filter((die) => roll.includes(die));
    const rolled = showing.length > 0 ? `Rolled ${listOf(showing.map(String))}.` : "Rolled only blanks.";
    switch (event.type) {
      case "placed": {
        const placed = event.from === event.to ? event.to : `${event.from} to ${event.to}`;
        return [remark(`${rolled} Placed ${placed}. Turn score ${event.turnScore}.`)];
      }
      case "blank": {
        const cost = event.lost > 0 ? `lost ${event.lost}` : "scored nothing";
        return [remark(`${rolled} No ${event.square}! ${who([event.seat])} ${cost}.`, "bad")];
      }
      case "board-cleared":
        return [
          remark(
            `The board is full, and clears.${roll.includes(1) ? " A run ends at 12, so the 1 goes back in the cup." : ""}`,
          ),
        ];
      case "cup-refilled":
        return [remark("The empty cup gets five more dice.")];
      case "play-off":
        return [remark(`A tie! Play on: the first to bank ${PLAY_OFF_GOAL} wins.`, "alert")];
      default:
        return describeTurnEvent(event, context);
    }
  },
};

/** What the next roll risks, for someone new to the game. */
export function riskOf(state: SkipBoState): string {
  const { bustWays, ways } = outlookOf(skipBoCore, state);
  return state.turnScore > 0
    ? `${bustWays} in ${ways} chance it’s blank and you lose ${state.turnScore}`
    : `${bustWays} in ${ways} chance it’s blank and the turn ends`;
}
