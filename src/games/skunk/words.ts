import { type Commentator, type Remark, remark } from "../../words/commentator.ts";
import type { SkunkEvent, SkunkState } from "./game.ts";
import { lettersOf } from "./rules.ts";

function roundHeading({ rules, round, sheet }: SkunkState): Remark {
  const which = round === sheet.length ? "Last round" : `Round ${round}`;
  return remark(`${which}: ${lettersOf(rules)[round - 1]}.`, "heading");
}

export const skunkCommentator: Commentator<SkunkState, SkunkEvent> = {
  verbs: { roll: "Stand & Roll", stand: "Stand", sit: "Sit", stood: "stood" },
  tip: "Sit before a 1 turns up.",
  opening: (state) => [roundHeading(state)],
  describe(event, { before, after, roll, who }): Remark[] {
    const roller = before.rules.dice === "individual" ? `${who(before.standing)} rolled` : "Rolled";
    const rolled = `${roller} ${roll.join(" and ")}`;
    switch (event.type) {
      case "safe":
        return [remark(`${rolled} for ${event.points}. Round score ${event.roundScore}.`)];
      case "skunk": {
        const cost = event.lost > 0 ? `lost ${event.lost}` : "scored nothing";
        return [remark(`${rolled}. Skunk! ${who(event.seats)} ${cost}.`, "bad")];
      }
      case "double-skunk":
        return [remark(`${rolled}. Double skunk! ${who(event.seats)} went back to 0.`, "bad")];
      case "sit":
        return [remark(`${who(event.seats)} sat and banked ${event.points}.`, "good")];
      case "skipped":
        return [remark(`${who([event.seat])} missed a turn.`)];
      case "joined":
        return [remark(`${who([event.seat])} joined the game.`)];
      case "left":
        return [remark(`${who([event.seat])} left the game.`)];
      case "round":
        return [roundHeading(after)];
      case "turn":
        return [remark(`Next up: ${who([event.seat])}.`)];
    }
  },
};
