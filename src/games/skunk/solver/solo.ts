import QuickLRU from "quick-lru";
import type { SoloPosition, SoloSolution } from "../../../analysis/solve.ts";
import { solveForPoints } from "../../../analysis/solve.ts";
import type { PointsSolution } from "../../../analysis/solver.ts";
import type { Seat } from "../../../engine/game.ts";
import { resolveRules } from "../../../engine/rules.ts";
import { at } from "../../../engine/seats.ts";
import { playsIn, type SkunkState } from "../game.ts";
import { rollOddsOf } from "../roll-odds.ts";
import { lettersOf, SKUNK_RULES, type SkunkRules } from "../rules.ts";

/** Far above any break-even score, so from here on sitting is best. */
const POINTS_CAP = 64;

/** Skunk played for the best expected total. Every value is an expected final total. */
export class Solo implements PointsSolution<SkunkState> {
  readonly rounds: number;
  readonly #rules: SkunkRules;
  /** Past this total even a first roll's points are not worth risking it for, and values are linear in it. */
  readonly #totalCap: number;
  /** By round, then total, then round score. */
  readonly #standing: Float64Array[][] = [];

  constructor(rules: SkunkRules) {
    this.#rules = rules;
    this.rounds = lettersOf(rules).length;
    this.#totalCap = rollOddsOf(rules).safePoints + 1;
    for (let round = this.rounds; round >= 1; round--) {
      this.#standing[round] = Array.from({ length: this.#totalCap + 1 }, (_, total) =>
        this.#tabulate(round, total),
      );
    }
  }

  get expectedTotal(): number {
    return this.opening(1, 0);
  }

  /** Before a round's first roll. After the last round, the total itself. */
  opening(round: number, total: number): number {
    return round > this.rounds ? total : this.stand(round, total, 0);
  }

  sit(round: number, total: number, points: number): number {
    return this.opening(round + 1, total + points);
  }

  /** Taking the next roll, and playing best after it. */
  stand(round: number, total: number, points: number): number {
    if (points >= POINTS_CAP)
      return this.#afterRoll(round, total, points, (next) => this.sit(round, total, next));
    const valueAt = (known: number): number => at(at(at(this.#standing, round), known), points);
    const cap = this.#totalCap;
    return total <= cap ? valueAt(total) : valueAt(cap) + (total - cap) * (valueAt(cap) - valueAt(cap - 1));
  }

  /** A seat's worth at any table: with points as the aim, what the others do makes no difference. */
  worth(state: SkunkState, seat: Seat, standing: boolean = state.standing.includes(seat)): number {
    const { round, roundScore } = state;
    const total = at(state.totals, seat);
    if (state.standing.length === 0 || state.playsFrom[seat] === null) return total;
    if (standing) {
      const stand = this.stand(round, total, roundScore);
      return state.rolls === 0 || state.bound ? stand : Math.max(stand, this.sit(round, total, roundScore));
    }
    const turnToCome = playsIn(state, round, seat) && state.sheet[round - 1]?.[seat] === null;
    return this.opening(turnToCome ? round : round + 1, total);
  }

  #afterRoll(round: number, total: number, points: number, valueOn: (points: number) => number): number {
    const { outcomes, ways, waysByPoints } = rollOddsOf(this.#rules);
    let sum = ways.skunk * this.opening(round + 1, total) + ways["double-skunk"] * this.opening(round + 1, 0);
    for (const [gain, count] of waysByPoints) sum += count * valueOn(points + gain);
    return sum / outcomes;
  }

  #tabulate(round: number, total: number): Float64Array {
    const standing = new Float64Array(POINTS_CAP);
    const best = (points: number): number => Math.max(this.sit(round, total, points), standing[points] ?? 0);
    for (let points = POINTS_CAP - 1; points >= 0; points--)
      standing[points] = this.#afterRoll(round, total, points, best);
    return standing;
  }
}

/** It holds up to twice `maxSize`. */
const solos = new QuickLRU<string, Solo>({ maxSize: 4 });

export function solveSolo(changes: Partial<SkunkRules> = {}): Solo {
  const rules = resolveRules<SkunkRules>(SKUNK_RULES, changes);
  const key = JSON.stringify([rules.word, rules.doubleOnes, rules.doublesDouble]);
  const solo = solos.get(key) ?? new Solo(rules);
  solos.set(key, solo);
  return solo;
}

/** The best expected final total in Skunk, from the start or from any position. */
export function solveAlone({
  rules,
  ...position
}: SoloPosition & { rules?: Partial<SkunkRules> } = {}): SoloSolution {
  return solveForPoints(solveSolo(rules), position);
}
