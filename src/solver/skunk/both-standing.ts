import { openValue, sealedValue } from "../zero-sum.ts";
import type { Chances } from "./chances.ts";

/** What the four outcomes of a decision are worth to one player, whose own action is named first. */
export interface Outcomes {
  readonly sitSit: number;
  readonly sitStand: number;
  readonly standSit: number;
  readonly standStand: number;
}

export function seenByRival({ sitSit, sitStand, standSit, standStand }: Outcomes): Outcomes {
  return { sitSit: 1 - sitSit, sitStand: 1 - standSit, standSit: 1 - sitStand, standStand: 1 - standStand };
}

/** A round in which both players stand: the outcomes for a run of consecutive round scores. */
export class BothStanding {
  private readonly chances: Chances;
  private readonly sealed: boolean;
  private readonly sitSit: Float64Array;
  private readonly sitStand: Float64Array;
  private readonly standSit: Float64Array;
  private readonly worth: Float64Array;
  private bustPart = 0;

  constructor(chances: Chances, sealed: boolean, lastStep: number) {
    this.chances = chances;
    this.sealed = sealed;
    this.sitSit = new Float64Array(lastStep + 1);
    this.sitStand = new Float64Array(lastStep + 1);
    this.standSit = new Float64Array(lastStep + 1);
    this.worth = new Float64Array(lastStep + 1 + chances.mostPoints);
  }

  /** Notes the outcomes in which somebody sits, `step` points into the run. */
  setSits(step: number, sitSit: number, sitStand: number, standSit: number): void {
    this.sitSit[step] = sitSit;
    this.sitStand[step] = sitStand;
    this.standSit[step] = standSit;
  }

  /** Works back from `lastStep`, beyond which two players who both stand are taken to stand until a 1. */
  solve(bustPart: number, lastStep: number): void {
    const { chances, worth } = this;
    this.bustPart = bustPart;
    const beyond = this.decide(lastStep, chances.standingForever(bustPart));
    for (let step = lastStep + chances.mostPoints; step > lastStep; step--) worth[step] = beyond;
    for (let step = lastStep; step >= chances.fewestPoints; step--) {
      worth[step] = this.decide(step, bustPart + chances.safePart(worth, step));
    }
  }

  /** The worth of a roll that both take. */
  roll(step: number): number {
    return this.bustPart + this.chances.safePart(this.worth, step);
  }

  outcomes(step: number): Outcomes {
    return {
      sitSit: this.sitSit[step] ?? 0,
      sitStand: this.sitStand[step] ?? 0,
      standSit: this.standSit[step] ?? 0,
      standStand: this.roll(step),
    };
  }

  private decide(step: number, roll: number): number {
    const sitSit = this.sitSit[step] ?? 0;
    const sitStand = this.sitStand[step] ?? 0;
    const standSit = this.standSit[step] ?? 0;
    return this.sealed
      ? sealedValue(sitSit, sitStand, standSit, roll)
      : openValue(Math.min(sitSit, sitStand), Math.max(sitSit, standSit), roll);
  }
}
