// Two-player Pig, solved for the chance of winning. docs/solver.md states the recurrence.
import { FACES } from "../../../engine/dice.ts";
import { PIG_FACE } from "../rules.ts";

const SAFE_FACES = FACES.filter((face) => face !== PIG_FACE);
const SETTLED = 1e-14;

/** What rolling on is worth, and how likely the turn then is to end in a 1 under best play. */
interface Rolling {
  readonly chance: number;
  readonly bust: number;
}

/** Only the chances between turns are kept. Those within a turn follow from them in one pass. */
export class Race {
  /** The chance of winning from the start of a turn, by own total and then the rival's. */
  readonly openings: Float64Array;
  readonly #goal: number;
  /** Both are by the total that stopping would leave. At the goal and past it the game is won. */
  readonly #chances: Float64Array;
  readonly #busts: Float64Array;

  constructor(goal: number, openings: Float64Array = new Float64Array(goal * goal).fill(1 / 2)) {
    this.#goal = goal;
    this.openings = openings;
    this.#chances = new Float64Array(goal + FACES.length).fill(1);
    this.#busts = new Float64Array(goal + FACES.length);
  }

  /** The worth of ending a turn on this total. */
  stop(total: number, rival: number): number {
    return total >= this.#goal ? 1 : 1 - (this.openings[rival * this.#goal + total] ?? 0);
  }

  /** Works back from the goal to `reached`, the total that stopping now would leave. */
  roll(own: number, rival: number, reached: number): Rolling {
    const afterBust = this.stop(own, rival);
    let [chance, bust] = [1, 0];
    for (let total = this.#goal - 1; total >= reached; total--) {
      chance = afterBust;
      bust = 1;
      for (const face of SAFE_FACES) {
        chance += this.#chances[total + face] ?? 0;
        bust += this.#busts[total + face] ?? 0;
      }
      chance /= FACES.length;
      bust /= FACES.length;
      const stop = this.stop(total, rival);
      this.#chances[total] = Math.max(stop, chance);
      this.#busts[total] = stop >= chance ? 0 : bust;
    }
    return { chance, bust };
  }

  /**
   * A 1 hands the same totals to the other player, so the two turns at a pair of totals depend on each other.
   * Newton's method settles both in a few steps. Every higher pair must be solved already.
   */
  solvePair(high: number, low: number): void {
    const [leader, trailer] = [high * this.#goal + low, low * this.#goal + high];
    for (let error = 1; error > SETTLED; ) {
      const guess = this.openings[leader] ?? 0;
      const second = this.roll(low, high, low);
      this.openings[trailer] = second.chance;
      const first = this.roll(high, low, high);
      error = Math.abs(first.chance - guess);
      this.openings[leader] = guess + (first.chance - guess) / (1 - first.bust * second.bust);
    }
  }
}
