import type { PointsLedger } from "../analysis/ledgers.ts";
import { reviewAgainst } from "../analysis/review.ts";
import { walk } from "../analysis/timeline.ts";
import type { Roll, Seat } from "../engine/game.ts";
import type { GameRecord } from "../engine/record.ts";
import { Refusal } from "../engine/refusal.ts";
import { at } from "../engine/seats.ts";
import { isSkunk } from "../games/catalogue.ts";
import { playsIn, type SkunkState, skunk } from "../games/skunk/game.ts";
import { lettersOf, type SkunkRules } from "../games/skunk/rules.ts";
import { type SheetBox, sheetRowOf } from "../games/skunk/sheet.ts";
import { breakEvenScore } from "../solver/skunk/roll-odds.ts";
import { solveSolo } from "../solver/solutions.ts";
import { mean } from "./statistics.ts";

/** A pupil is known by `id` from game to game. The name is only for showing. */
export interface Pupil {
  readonly id: string;
  readonly name: string;
}

export interface PupilSummary extends Pupil, Readonly<PointsLedger> {
  readonly total: number;
  readonly sheet: readonly SheetBox[];
  readonly decisions: number;
  readonly accuracy: number | null;
  /** What play for the best expected total scored on this pupil's dice. */
  readonly perfectTotal: number;
}

export interface RoundSummary {
  readonly letter: string;
  /** The round score on which each pupil sat. */
  readonly sits: readonly number[];
  /** Those who were still standing when a 1 came, each with the round score that they lost. */
  readonly losses: readonly number[];
  /** At the class's mean total as the round began. */
  readonly breakEven: number;
}

/** One game of Skunk, as a class looks back on it. */
export interface GameSummary {
  readonly rules: SkunkRules;
  /** Empty when pupils kept their own sheets. */
  readonly pupils: readonly PupilSummary[];
  readonly totals: readonly number[];
  readonly rounds: readonly RoundSummary[];
  readonly rolls: readonly Roll[];
  /** What play for the best expected total scored on these dice, and what it averages on any. */
  readonly perfectTotal: number;
  readonly expectedTotal: number;
}

/** Where a round ended with everyone sitting, no further roll exists, so the perfect player sits there too. */
function perfectTotalOn(rules: SkunkRules, rollsByRound: readonly (readonly Roll[])[]): number {
  const solo = solveSolo(rules);
  let state = skunk.start({ rules, seats: 1 });
  for (const [index, rolls] of rollsByRound.entries()) {
    const playing = (): boolean => state.round === index + 1 && state.standing.length > 0;
    for (const roll of rolls) {
      const position = [state.round, at(state.totals, 0), state.roundScore] as const;
      if (!playing() || (state.rolls > 0 && solo.sit(...position) >= solo.stand(...position))) break;
      state = skunk.applyRoll(state, roll).state;
    }
    if (playing()) state = skunk.applySit(state, [0]).state;
  }
  return at(state.totals, 0);
}

interface Throw {
  readonly roll: Roll;
  readonly before: SkunkState;
  readonly after: SkunkState;
}

function roundsOf(end: SkunkState, throws: readonly Throw[], seats: readonly Seat[]): RoundSummary[] {
  const counted = new Set(seats);
  return lettersOf(end.rules).flatMap((letter, index) => {
    const inRound = throws.filter(({ before }) => before.round === index + 1);
    const opening = inRound[0]?.before;
    if (!opening) return [];
    const sits = seats.flatMap((seat) => {
      const mark = end.sheet[index]?.[seat];
      return typeof mark === "number" && mark > 0 ? [mark] : [];
    });
    const losses = inRound
      .filter(({ after }) => after.rolls === 0)
      .flatMap(({ before }) =>
        before.standing.filter((seat) => counted.has(seat)).map(() => before.roundScore),
      );
    const totals = opening.totals.filter((_, seat) => counted.has(seat));
    return {
      letter,
      sits,
      losses,
      breakEven: breakEvenScore(end.rules, totals.length > 0 ? mean(totals) : 0),
    };
  });
}

export interface SummaryOptions {
  /** Who sat in each seat, late arrivals included. Null for a seat that is no pupil's, such as a computer's. */
  readonly pupils: readonly (Pupil | null)[];
  /** Totals from the pupils' own sheets, for a game that had no class list. */
  readonly totals?: readonly number[] | undefined;
}

export function summarise(record: GameRecord, { pupils: seated, totals }: SummaryOptions): GameSummary {
  const throws: Throw[] = [];
  const { game, state: end } = walk(record, ({ before, move, after }, played) => {
    if ("roll" in move && isSkunk(played, before) && isSkunk(played, after))
      throws.push({ roll: move.roll, before, after });
  });
  if (!isSkunk(game, end)) throw new Refusal("bad-record", "A debrief is for classroom Skunk only.");
  const { rules } = end;
  const perfectFor = (counts: (before: SkunkState) => boolean): number =>
    perfectTotalOn(
      rules,
      end.sheet.map((_, index) =>
        throws.filter(({ before }) => before.round === index + 1 && counts(before)).map(({ roll }) => roll),
      ),
    );

  const { players } = reviewAgainst(record, undefined);
  const counted = [...players.keys()].flatMap((seat) => {
    const pupil = seated[seat];
    return pupil && playsIn(end, end.round, seat) ? { ...pupil, seat } : [];
  });
  const seats = counted.map(({ seat }) => seat);
  const pupils = counted.map(({ id, name, seat }): PupilSummary => {
    const { total, expected = 0, luck = 0, cost = 0, decisions, accuracy } = at(players, seat);
    const perfectTotal = perfectFor((before) =>
      rules.dice === "shared" ? playsIn(end, before.round, seat) : before.standing[0] === seat,
    );
    return {
      id,
      name,
      total,
      expected,
      luck,
      cost,
      decisions,
      accuracy,
      perfectTotal,
      sheet: sheetRowOf(end, seat),
    };
  });
  const ownDice = rules.dice === "individual" && pupils.length > 0;
  return {
    rules,
    pupils,
    totals: totals ?? pupils.map(({ total }) => total),
    rounds: roundsOf(end, throws, seats),
    rolls: throws.map(({ roll }) => roll),
    perfectTotal: ownDice ? mean(pupils.map(({ perfectTotal }) => perfectTotal)) : perfectFor(() => true),
    expectedTotal: solveSolo(rules).expectedTotal,
  };
}
