import type { Roll } from "../../../engine/game.ts";
import { runOf } from "../cup.ts";
import { type SkipBoState, skipBoCore } from "../game.ts";
import { FULL_CUP, type SkipBoRules, SQUARES } from "../rules.ts";

/**
 * A point in a turn, as an index. `placed` counts the squares filled, on past 12 when the 12s are carried, so
 * that it is the turn score. A turn that opens on square 7 is thus in the same spot as one that has scored 6.
 */
export function spotOf(placed: number, cup: number): number {
  return placed * FULL_CUP + cup - 1;
}

export const SPOTS_PER_LAP = SQUARES * FULL_CUP;

interface Run {
  chance: number;
  /** The spot that it leads to. */
  readonly landing: number;
}

/** The rolls from a state that place dice, gathered by how many they place. */
function runsFrom(state: SkipBoState): Run[] {
  const rolls = skipBoCore.rolls(state);
  const ways = rolls.reduce((sum, { weight }) => sum + weight, 0);
  const runs = new Map<number, Run>();
  for (const { roll, weight } of rolls) {
    const length = runOf(state, roll);
    if (length === 0) continue;
    const run = runs.get(length) ?? { chance: 0, landing: spotAfter(state, roll) };
    run.chance += weight / ways;
    runs.set(length, run);
  }
  return [...runs.values()];
}

function spotAfter(state: SkipBoState, roll: Roll): number {
  const { turnScore, cup } = skipBoCore.applyRoll(state, roll).state;
  return spotOf(turnScore, cup);
}

/** Every roll from every spot of one lap of the board, counted out from the rules in play. */
export class RollOdds {
  /** Whether a turn score goes on growing after square 12. */
  readonly carries: boolean;
  /** The chance that a roll places nothing. Only the next square's die matters, so it is the same everywhere. */
  readonly blankChance: number;
  /** The runs from a spot are entries `firstRun[spot]` up to `firstRun[spot + 1]` of the two lists below. */
  private readonly firstRun = new Int32Array(SPOTS_PER_LAP + 1);
  private readonly chances: Float64Array;
  private readonly landings: Int32Array;

  constructor(rules: SkipBoRules) {
    const start = skipBoCore.start({ rules, seats: 2 });
    const runs: Run[] = [];
    for (let square = 1; square <= SQUARES; square++) {
      for (let cup = 1; cup <= FULL_CUP; cup++) {
        runs.push(...runsFrom({ ...start, square, cup }));
        this.firstRun[spotOf(square - 1, cup) + 1] = runs.length;
      }
    }
    this.chances = Float64Array.from(runs, ({ chance }) => chance);
    this.landings = Int32Array.from(runs, ({ landing }) => landing);
    this.blankChance = runsFrom(start).reduce((rest, { chance }) => rest - chance, 1);
    this.carries = rules.scoring === "carry";
  }

  /** What the rolls that place dice add to the worth of standing. The lap's own spots begin at `worths[lap]`. */
  overRuns(worths: Float64Array, lap: number, spot: number): number {
    const end = this.firstRun[spot + 1] ?? 0;
    let worth = 0;
    for (let entry = this.firstRun[spot] ?? 0; entry < end; entry++)
      worth += (this.chances[entry] ?? 0) * (worths[lap + (this.landings[entry] ?? 0)] ?? 0);
    return worth;
  }
}
