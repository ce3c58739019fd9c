import type { Seat } from "../../engine/game.ts";
import { at } from "../../engine/seats.ts";
import { playsIn, type SkunkState } from "../../games/skunk/game.ts";
import { lettersOf, type SkunkRules } from "../../games/skunk/rules.ts";
import { rollOddsOf } from "./roll-odds.ts";

/** Far above any break-even score, so from here on sitting is best. */
const POINTS_CAP = 64;

/** Skunk played for the best expected total. Every value is an expected final total. */
export class Solo {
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
