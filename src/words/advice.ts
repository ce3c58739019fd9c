import type { Verdict } from "../analysis/advice.ts";
import { verdictFor } from "../analysis/advice.ts";
import type { Finish } from "../analysis/finish.ts";
import type { Options } from "../analysis/solver.ts";
import type { Action, Game, GameState, Seat } from "../engine/game.ts";
import { opposite } from "../engine/game.ts";
import { commentatorOf } from "./commentary.ts";
import { decimal, percent, rounded } from "./numbers.ts";

/** A choice's chance of winning, to one place if it is close to the other's. */
export function chanceText(chances: Options, action: Action): string {
  const gap = Math.abs(chances.stand - chances.sit);
  return percent(chances[action], gap > 0.001 && gap < 0.01 ? 1 : 0);
}

function describeFinish(finish: Finish, stand: string, sit: string): string {
  const sentences: Record<Finish, string> = {
    won: "You have already won, whichever you choose.",
    lost: "You cannot catch the leader, whichever you choose.",
    "sit-wins": `To win, ${sit}: that wins for certain, so more points do not matter.`,
    "sit-ties": `You can ${sit} for a sure tie, or ${stand} and risk it to win outright.`,
    behind: `To win, ${stand}: you cannot win if you ${sit} now.`,
    level: `If you ${sit} now, you only draw level with the leader. To get ahead, ${stand}.`,
    chasing: `For points you could ${sit}, but the leader can then stay ahead. Either is fine.`,
    guarding: `For points you could ${sit}, but a rival could then roll on and pass you. Either is fine.`,
  };
  return sentences[finish];
}

/** Every gap that it names is the gap between the figures as they are shown. */
function describeAdvice(game: Game, { points, chances, aim, best, finish }: Verdict): string {
  const { verbs } = commentatorOf(game);
  const verb = (action: Action): string => verbs[action].toLowerCase();
  if (finish) return describeFinish(finish, verb("stand"), verb("sit"));
  const pointsGained = (action: Action): number =>
    rounded(points[action]) - rounded(points[opposite(action)]);

  if (aim === "winning" && chances) {
    if (chances.sitChance >= 0.01 && chances.sitChance <= 0.99)
      return `To win, keep them guessing: ${verb("sit")} ${percent(chances.sitChance)} of the time in a spot like this.`;
    if (best === "either") return "To win, either choice is about as good.";
    const [better, worse] = [chanceText(chances, best), chanceText(chances, opposite(best))];
    if (better === worse) return `To win, ${verb(best)}: it is better by a sliver, too small to show.`;
    return pointsGained(best) < -0.25
      ? `To win, ${verb(best)}: ${better} against ${worse}, though it costs points on average.`
      : `To win, ${verb(best)}: ${better} against ${worse}.`;
  }

  if (best === "either") return "For points, this is about the break-even score: either is fine.";
  const advice = `For points, ${verb(best)}: it is worth ${decimal(pointsGained(best))} more on average.`;
  const chancesDisagree =
    chances &&
    chances[best] < chances[opposite(best)] &&
    chanceText(chances, "sit") !== chanceText(chances, "stand");
  return chancesDisagree
    ? `${advice} Points are the guide here, as the win chances assume a stand-off between perfect players.`
    : advice;
}

export interface Advice extends Verdict {
  /** The advice in words that a pupil can follow. */
  readonly sentence: string;
}

/** A hint for a seat that has a decision to make. */
export function advise(position: { readonly game: Game; readonly state: GameState }, seat: Seat): Advice {
  const verdict = verdictFor(position, seat);
  return { ...verdict, sentence: describeAdvice(position.game, verdict) };
}
