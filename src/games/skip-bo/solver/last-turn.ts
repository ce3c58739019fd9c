import { FULL_CUP, SQUARES } from "../rules.ts";
import { type RollOdds, SPOTS_PER_LAP, spotOf } from "./odds.ts";
import type { Race } from "./race.ts";

/** A run of more laps than this has a chance below 1e-13 with any dice, which counts as none. */
const MOST_LAPS = 40;
const RUN_SPOTS = (MOST_LAPS + 1) * SPOTS_PER_LAP;

/** For each target on the last lap, 1 to 12, and each spot before it: the chance of getting there or beyond. */
export function tabulateRuns(odds: RollOdds): Float64Array {
  const runs = new Float64Array(SQUARES * RUN_SPOTS).fill(1);
  for (let target = 1; target <= SQUARES; target++) {
    const row = (target - 1) * RUN_SPOTS;
    for (let spot = spotOf((MOST_LAPS - 1) * SQUARES + target, 1) - 1; spot >= 0; spot--) {
      const inLap = spot % SPOTS_PER_LAP;
      runs[row + spot] = odds.overRuns(runs, row + spot - inLap, inLap);
    }
  }
  return runs;
}

/** A last turn needs no search: it rolls while behind and sits when ahead. Only a tie leaves a choice. */
export class LastTurn {
  private readonly odds: RollOdds;
  private readonly runs: Float64Array;
  private readonly playOff: Race;

  constructor(odds: RollOdds, runs: Float64Array, playOff: Race) {
    this.odds = odds;
    this.runs = runs;
    this.playOff = playOff;
  }

  sit(own: number, finisher: number, turnScore: number): number {
    if (own + turnScore !== finisher) return Number(own + turnScore > finisher);
    return 1 - this.playOff.opening(finisher, finisher, turnScore % SQUARES);
  }

  stand(own: number, finisher: number, placed: number, cup: number): number {
    const tie = finisher - own;
    const toPass = this.chanceToScore(tie + 1, placed, cup);
    const toPassFromTie = this.chanceToScore(tie + 1, tie, FULL_CUP);
    // To get level and yet not pass is to land on the tie, and then fail from there.
    const toTie = (this.chanceToScore(tie, placed, cup) - toPass) / (1 - toPassFromTie);
    return toPass + toTie * Math.max(0, this.sit(own, finisher, tie) - toPassFromTie);
  }

  /** The chance of a turn score of `target` or more, after one roll at least. */
  private chanceToScore(target: number, placed: number, cup: number): number {
    if (target > SQUARES && !this.odds.carries) return 0;
    if (target <= placed) return 1 - this.odds.blankChance;
    // Laps are all alike, so slide the turn along until its target is on the table's last lap.
    const targetLap = Math.floor((target - 1) / SQUARES);
    const from = placed + (MOST_LAPS - 1 - targetLap) * SQUARES;
    return from < 0 ? 0 : (this.runs[((target - 1) % SQUARES) * RUN_SPOTS + spotOf(from, cup)] ?? 0);
  }
}
