import { countOf } from "../../engine/text.ts";
import { type Commentator, type Remark, remark } from "../../words/commentator.ts";
import { describeTurnEvent, TURN_VERBS } from "../../words/turns.ts";
import type { Skunk1953Event, Skunk1953State } from "./game.ts";

export const skunk1953Commentator: Commentator<Skunk1953State, Skunk1953Event> = {
  verbs: TURN_VERBS,
  tip: "Stop before a skunk turns up.",
  opening: ({ rules }) => [remark(`The race is to ${rules.goal}.`)],
  describe(event, context): Remark[] {
    const { roll, who } = context;
    const rolled = `Rolled ${roll.join(" and ")}`;
    switch (event.type) {
      case "safe":
        return [remark(`${rolled} for ${event.points}. Turn score ${event.turnScore}.`)];
      case "skunk": {
        const lost = event.lost > 0 ? `lost ${event.lost} and ` : "";
        return [
          remark(`${rolled}. Skunk! ${who([event.seat])} ${lost}paid ${countOf(event.paid, "chip")}.`, "bad"),
        ];
      }
      case "double-skunk":
        return [
          remark(
            `${rolled}. Double skunk! ${who([event.seat])} went back to 0 and paid ${countOf(event.paid, "chip")}.`,
            "bad",
          ),
        ];
      case "payout":
        return [remark(`${who([event.seat])} collected ${countOf(event.chips, "chip")}.`, "good")];
      default:
        return describeTurnEvent(event, context);
    }
  },
};
