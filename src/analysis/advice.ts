import type { Action, Game, GameState, Seat } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { at, seatsInPlay } from "../engine/seats.ts";
import { isSkunk } from "../games/catalogue.ts";
import { isSealed } from "../games/skunk/game.ts";
import type { Options } from "../solver/duel.ts";
import { outlookOf } from "../solver/next-roll.ts";
import { type Problem, solveDuel, solveSolo } from "../solver/solutions.ts";
import { describeAdvice, opposite } from "./advice-words.ts";
import { type Finish, finishOf } from "./finish.ts";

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
  /** Set when the finishing line decides the advice, rather than the figures. */
  readonly finish?: Finish;
  /** The advice in words that a pupil can follow. */
  readonly sentence: string;
}

/** Differences smaller than this, in points or in percentage points, are not worth a word. */
const TOO_CLOSE = 0.25;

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
function edgeOf({ points, chances, aim }: Appraisal): number {
  return aim === "winning" && chances ? 100 * (chances.stand - chances.sit) : points.stand - points.sit;
}

/** What a choice gives up for the aim. */
export function lossOf(appraisal: Appraisal, action: Action): number {
  return Math.max(0, edgeOf(appraisal) * (action === "sit" ? 1 : -1));
}

/** The choices that the finishing line makes a case for, whatever they cost in points. */
const JUSTIFIED: Readonly<Record<Finish, readonly Action[]>> = {
  won: ["stand", "sit"],
  lost: ["stand", "sit"],
  "sit-wins": ["sit"],
  "sit-ties": ["stand", "sit"],
  behind: ["stand"],
  level: ["stand"],
  chasing: ["stand"],
  guarding: ["stand"],
};

/** For two players, the chances say whether standing guards anything. In a crowd, it takes a lead to guard. */
function finishAt(game: Game, state: GameState, seat: Seat, appraisal: Appraisal): Finish | undefined {
  const finish = finishOf(game, state, seat);
  if (finish !== "guarding") return finish;
  const guards = appraisal.chances
    ? lossOf({ ...appraisal, aim: "winning" }, "sit") >= TOO_CLOSE
    : seatsInPlay(game.next(state)).every(
        (other) => other === seat || at(state.totals, other) < at(state.totals, seat),
      );
  return guards ? finish : undefined;
}

/** A choice that gives up points is no mistake if it is made to win. */
export function isMistake(
  game: Game,
  state: GameState,
  seat: Seat,
  appraisal: Appraisal,
  action: Action,
): boolean {
  if (lossOf(appraisal, action) < TOO_CLOSE) return false;
  if (appraisal.aim === "winning") return true;
  const finish = finishAt(game, state, seat, appraisal);
  if (finish && JUSTIFIED[finish].includes(action)) return false;
  // The stand-off nearly always favours standing beside a rival, so that alone makes no case for it.
  const waitsForRival = action === "stand" && seatsInPlay(game.next(state)).length > 1;
  if (!appraisal.chances || waitsForRival) return true;
  return lossOf({ ...appraisal, aim: "winning" }, opposite(action)) < TOO_CLOSE;
}

/** The better choice by the appraisal's own figures. */
function bestOf(appraisal: Appraisal): Advice["best"] {
  const edge = edgeOf(appraisal);
  // A sliver of a chance is still better than none at all.
  const allOrNothing =
    appraisal.aim === "winning" &&
    edge !== 0 &&
    (appraisal.chances?.sit === 0 || appraisal.chances?.sit === 1);
  return Math.abs(edge) < TOO_CLOSE && !allOrNothing ? "either" : edge > 0 ? "stand" : "sit";
}

/** Points give way to the finishing line, unless both ask for the same choice. */
function verdictOn(appraisal: Appraisal, finish: Finish | undefined): Omit<Advice, "sentence"> {
  const best = bestOf(appraisal);
  if (finish === "won" || finish === "lost") return { ...appraisal, aim: "winning", best: "either", finish };
  if (!finish || appraisal.aim === "winning") return { ...appraisal, best };
  if (finish === "behind") return { ...appraisal, aim: "winning", best: "stand", finish };
  if (finish === "sit-wins") return { ...appraisal, aim: "winning", best: "sit", finish };
  if (best === "stand" && finish !== "sit-ties") return { ...appraisal, best };
  return { ...appraisal, best: "either", finish };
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
  const verdict = verdictOn(appraisal, finishAt(game, state, seat, appraisal));
  return { ...verdict, sentence: describeAdvice(game, verdict) };
}
