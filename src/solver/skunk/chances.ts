import type { SkunkRules } from "../../games/skunk/rules.ts";
import { rollOddsOf } from "./roll-odds.ts";

/** The odds of one roll, laid out for the solver's inner loops. */
export class Chances {
  readonly skunk: number;
  readonly doubleSkunk: number;
  readonly fewestPoints: number;
  readonly mostPoints: number;
  private readonly points: Int32Array;
  private readonly chances: Float64Array;

  constructor(rules: SkunkRules) {
    const { outcomes, ways, waysByPoints } = rollOddsOf(rules);
    this.skunk = ways.skunk / outcomes;
    this.doubleSkunk = ways["double-skunk"] / outcomes;
    this.points = Int32Array.from(waysByPoints.keys());
    this.chances = Float64Array.from(waysByPoints.values(), (count) => count / outcomes);
    this.fewestPoints = Math.min(...this.points);
    this.mostPoints = Math.max(...this.points);
  }

  /** The part of a roll's worth that comes from its 1s. */
  bustPart(afterSkunk: number, afterDoubleSkunk: number): number {
    return this.skunk * afterSkunk + this.doubleSkunk * afterDoubleSkunk;
  }

  /** The rest of its worth, where a roll of n points leads to `worth[from + n]`. */
  safePart(worth: Float64Array, from: number): number {
    const { points, chances } = this;
    let sum = 0;
    for (let i = 0; i < points.length; i++) sum += (chances[i] ?? 0) * (worth[from + (points[i] ?? 0)] ?? 0);
    return sum;
  }

  /** The same, for worths that are not in an array. */
  safePartOf(worthAfter: (points: number) => number): number {
    return this.points.reduce((sum, points, i) => sum + (this.chances[i] ?? 0) * worthAfter(points), 0);
  }

  /** The worth of rolling until a 1 comes. */
  standingForever(bustPart: number): number {
    return bustPart / (this.skunk + this.doubleSkunk);
  }
}
