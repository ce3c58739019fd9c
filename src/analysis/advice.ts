import type { Action, Game, GameState, Seat } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { at } from "../engine/seats.ts";
import { isSkunk } from "../games/catalogue.ts";
import { isSealed } from "../games/skunk/game.ts";
import type { Options } from "../solver/duel.ts";
import { outlookOf } from "../solver/next-roll.ts";
import { type Problem, solveDuel, solveSolo } from "../solver/solutions.ts";
import { commentatorOf } from "../table/commentary/commentary.ts";
import { decimal, percent } from "../table/format.ts";

export type Worths = Readonly<Record<Action, number>>;

/** What each choice is worth to one seat. */
export interface Appraisal {
  /** In Skunk, the expected final total. In the other games, the expected total after one roll at most. */
  readonly points: Worths;
  /** The chances of winning against perfect play. Only for two players. */
  readonly chances?: Options | undefined;
  /** Which of the two the advice serves: they often disagree. */
  readonly aim: "points" | "winning";
}

export interface Advice extends Appraisal {
  readonly best: Action | "either";
  /** The advice in one sentence that a pupil can follow. */
  readonly sentence: string;
}

/** Differences smaller than this, in points or in percentage points, are not worth a word. */
export const TOO_CLOSE = 0.25;

/** The two-player game behind this table's winning chances, if it is one. */
export function problemAt(game: Game, state: GameState): Problem | undefined {
  const bothFromTheStart = !isSkunk(game, state) || state.playsFrom.every((round) => round === 1);
  return state.totals.length === 2 && bothFromTheStart ? { game, rules: state.rules } : undefined;
}

/** Perfect open play is a stand-off that punishes every first sit, so it is no guide until the finishing line is set. */
function isJudgedByPoints(game: Game, state: GameState): boolean {
  if (!isSkunk(game, state) || state.rules.dice === "individual" || isSealed(state.rules)) return false;
  return state.round < state.sheet.length || state.standing.length > 1;
}

function pointsOf(game: Game, state: GameState, seat: Seat): Worths {
  const total = at(state.totals, seat);
  const points = game.pointsAtStake(state);
  if (!isSkunk(game, state)) return { stand: total + outlookOf(game, state).meanPoints, sit: total + points };
  const solo = solveSolo(state.rules);
  return { stand: solo.stand(state.round, total, points), sit: solo.sit(state.round, total, points) };
}

export function appraise(
  game: Game,
  state: GameState,
  seat: Seat,
  problem: Problem | null = problemAt(game, state) ?? null,
): Appraisal {
  const chances = problem ? solveDuel(problem).options(state, seat) : undefined;
  return {
    points: pointsOf(game, state, seat),
    chances,
    aim: chances && !isJudgedByPoints(game, state) ? "winning" : "points",
  };
}

/** How much better standing is than sitting for the aim: in points, or in percentage points. */
export function edgeOf({ points, chances, aim }: Appraisal): number {
  return aim === "winning" && chances ? 100 * (chances.stand - chances.sit) : points.stand - points.sit;
}

function sentenceFor(
  game: Game,
  state: GameState,
  seat: Seat,
  appraisal: Appraisal,
  best: Advice["best"],
): string {
  const { points, chances, aim } = appraisal;
  const { verbs } = commentatorOf(game);
  const verb = (action: Action): string => verbs[action].toLowerCase();
  if (aim === "winning" && chances) {
    if (chances.sitChance > 0 && chances.sitChance < 1) {
      return `To win, keep them guessing: ${verb("sit")} ${percent(chances.sitChance)} of the time in a spot like this.`;
    }
    if (best === "either") return "To win, either choice is about as good.";
    const otherAction = best === "sit" ? "stand" : "sit";
    const disagrees = points[otherAction] - points[best] >= TOO_CLOSE;
    return `To win, ${verb(best)}: ${percent(chances[best])} against ${percent(chances[otherAction])}${disagrees ? ", though it costs points on average" : ""}.`;
  }
  const lastChance = isSkunk(game, state)
    ? state.round === state.sheet.length
    : "finisher" in state && state.finisher !== null;
  const behind = lastChance && at(state.totals, seat) + game.pointsAtStake(state) < Math.max(...state.totals);
  const warning = behind && best !== "stand" ? `, but you cannot win if you ${verb("sit")} now` : "";
  if (best === "either") return `For points, this is the break-even score: either is fine${warning}.`;
  return `For points, ${verb(best)}: it is worth ${decimal(Math.abs(points.stand - points.sit))} more on average${warning}.`;
}

/** A hint for a seat that has a decision to make. */
export function advise(
  { game, state }: { readonly game: Game; readonly state: GameState },
  seat: Seat,
): Advice {
  const next = game.next(state);
  if (next.kind !== "decision" || !next.seats.includes(seat))
    throw new Refusal("not-now", `Seat ${seat} has no choice to make.`);
  const appraisal = appraise(game, state, seat);
  const edge = edgeOf(appraisal);
  // A sliver of a chance is still better than none at all.
  const allOrNothing =
    appraisal.aim === "winning" &&
    edge !== 0 &&
    (appraisal.chances?.sit === 0 || appraisal.chances?.sit === 1);
  const best = Math.abs(edge) < TOO_CLOSE && !allOrNothing ? "either" : edge > 0 ? "stand" : "sit";
  return { ...appraisal, best, sentence: sentenceFor(game, state, seat, appraisal, best) };
}
