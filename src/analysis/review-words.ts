import type { Game } from "../engine/game.ts";
import { commentatorOf } from "../table/commentary/commentary.ts";
import { decimal, percent } from "../table/format.ts";
import type { ReviewedDecision } from "./review.ts";

/** One costly decision, in the words that both the page and the command use. */
export function describeDecision(
  game: Game,
  { round, total, atStake, action, aim, loss, chances }: ReviewedDecision,
): string {
  const { verbs } = commentatorOf(game);
  const better = action === "sit" ? "stand" : "sit";
  const gain =
    aim === "winning" && chances
      ? `To win, it was better to ${verbs[better].toLowerCase()}: ${percent(chances[better], 1)} against ${percent(chances[action], 1)}.`
      : `For points, it was better to ${verbs[better].toLowerCase()}, by ${decimal(loss)} on average.`;
  return `Round ${round}, with ${total} banked and ${atStake} at stake: chose to ${verbs[action].toLowerCase()}. ${gain}`;
}
