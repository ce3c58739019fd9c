// The most that anyone can score against a known opponent in shared-dice Skunk. It uses none of the solver's tables.
import type { Seat } from "../../src/engine/game.ts";
import { at } from "../../src/engine/seats.ts";
import { isSealed, type SkunkState } from "../../src/games/skunk/game.ts";
import { skunk } from "../../src/games/skunk/index.ts";
import type { SkunkRules } from "../../src/games/skunk/rules.ts";
import { Chances } from "../../src/games/skunk/solver/chances.ts";
import { FINAL_TABLE } from "../../src/games/skunk/solver/totals-table.ts";

/** How often the opponent sits. It may go by totals, points, the round and who stands, but not by history. */
export type Opponent = (state: SkunkState, seat: Seat) => number;

/** The responder's P(win) + P(tie) / 2 between rounds. */
type ByTotals = (own: number, rival: number) => number;
type ByScore = (score: number) => number;

const RIVAL: Seat = 1;

class Round {
  readonly #chances: Chances;
  readonly #opening: SkunkState;
  readonly #after: ByTotals;
  readonly #opponent: Opponent;
  readonly #cap: number;
  readonly #ownChases = new Map<number, ByScore>();
  readonly #rivalChases = new Map<number, ByScore>();

  constructor(opening: SkunkState, after: ByTotals, opponent: Opponent, cap: number) {
    this.#chances = new Chances(opening.rules);
    this.#opening = opening;
    this.#after = after;
    this.#opponent = opponent;
    this.#cap = cap;
  }

  /** The worth of the round's first roll. */
  value(own: number, rival: number): number {
    const after = this.#after;
    const sealed = isSealed(this.#opening.rules);
    const sitChanceAt = this.#asking(own, rival, [0, RIVAL]);
    const roll: ByScore = this.#rolling(Math.max(own, rival), after(own, rival), after(0, 0), (score) => {
      const sits = sitChanceAt(score);
      const sitSit = after(own + score, rival + score);
      if (Math.max(own, rival) + score >= this.#cap) return sitSit;
      const standSit = sits > 0 ? this.#ownChase(own, rival + score)(score) : 0;
      const standStand = sits < 1 ? roll(score) : 0;
      const sitStand = sits < 1 ? this.#rivalChase(own + score, rival)(score) : 0;
      if (sealed) return Math.max(mix(sits, sitSit, sitStand), mix(sits, standSit, standStand));
      // In the open the opponent speaks first, and may answer a sit.
      const answers = sits < 1 ? this.#asking(own + score, rival, [RIVAL])(score) : 0;
      return mix(sits, Math.max(sitSit, standSit), Math.max(mix(answers, sitSit, sitStand), standStand));
    });
    return roll(0);
  }

  /** Frees what only this total of the responder's, and none above it, has a use for. */
  forget(own: number): void {
    this.#ownChases.clear();
    for (let rival = 0; rival < this.#cap; rival++) this.#rivalChases.delete(own * this.#cap + rival);
  }

  #ownChase(own: number, rival: number): ByScore {
    const known = this.#ownChases.get(rival);
    if (known) return known;
    const after = this.#after;
    const roll: ByScore = this.#rolling(own, after(own, rival), after(0, rival), (score) =>
      Math.max(after(own + score, rival), own + score < this.#cap ? roll(score) : 0),
    );
    this.#ownChases.set(rival, roll);
    return roll;
  }

  #rivalChase(own: number, rival: number): ByScore {
    const known = this.#rivalChases.get(own * this.#cap + rival);
    if (known) return known;
    const after = this.#after;
    const sitChanceAt = this.#asking(own, rival, [RIVAL]);
    const roll: ByScore = this.#rolling(rival, after(own, rival), after(own, 0), (score) => {
      const sits = rival + score < this.#cap ? sitChanceAt(score) : 1;
      return mix(sits, after(own, rival + score), sits < 1 ? roll(score) : 0);
    });
    this.#rivalChases.set(own * this.#cap + rival, roll);
    return roll;
  }

  #asking(own: number, rival: number, standing: readonly Seat[]): ByScore {
    const { rules, round, playsFrom } = this.#opening;
    const sheet = this.#opening.sheet.with(round - 1, [standing.includes(0) ? null : 0, null]);
    const totals = [own, rival];
    return (roundScore) =>
      this.#opponent(
        { rules, totals, sheet, round, standing, roundScore, rolls: 1, bound: false, playsFrom },
        RIVAL,
      );
  }

  /** The worth of a roll at each round score, given the worth of the decisions that it leads to. */
  #rolling(total: number, afterSkunk: number, afterDoubleSkunk: number, decide: ByScore): ByScore {
    const chances = this.#chances;
    const { fewestPoints, mostPoints } = chances;
    const bust = chances.bustPart(afterSkunk, afterDoubleSkunk);
    const decisions = new Float64Array(this.#cap - total + mostPoints).fill(-1);
    return (score) => {
      for (let next = score + fewestPoints; next <= score + mostPoints; next++)
        if (decisions[next] === -1) decisions[next] = decide(next);
      return bust + chances.safePart(decisions, score);
    };
  }
}

function mix(chance: number, ifSo: number, ifNot: number): number {
  return chance * ifSo + (1 - chance) * ifNot;
}

/** Exact for a game in which whoever could bank a total of `cap` must sit. */
export function bestResponse(rules: SkunkRules, opponent: Opponent, cap: number): number {
  const start = skunk.start({ rules, seats: 2 });
  let after: ByTotals = (own, rival) => FINAL_TABLE.get(own, rival);
  for (let number = start.sheet.length; number > 1; number--) {
    const round = new Round({ ...start, round: number }, after, opponent, cap);
    const values = new Float64Array(cap * cap);
    for (let own = 0; own < cap; own++) {
      for (let rival = 0; rival < cap; rival++) values[own * cap + rival] = round.value(own, rival);
      round.forget(own);
    }
    after = (own, rival) => {
      // Past the cap, both totals count as lower by the same amount.
      const excess = Math.max(0, own - cap + 1, rival - cap + 1);
      return at(values, Math.max(0, own - excess) * cap + Math.max(0, rival - excess));
    };
  }
  return new Round(start, after, opponent, cap).value(0, 0);
}
