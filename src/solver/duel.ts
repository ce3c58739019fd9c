import type { GameState, Seat } from "../engine/game.ts";
import type { RuleValues } from "../engine/rules.ts";

/** What each action is worth to one seat, if both play perfectly from then on. */
export interface Options {
  readonly stand: number;
  readonly sit: number;
  /** How often perfect play sits. It is between 0 and 1 only where sealed decisions call for mixed play. */
  readonly sitChance: number;
}

/** A solved two-player game. Every value is P(win) + P(tie) / 2. */
export interface Duel<State extends GameState = GameState> {
  /** Any state that play can reach, from the lot to the end. */
  value(state: State, seat: Seat): number;
  /** For a seat that has a decision to make. Under sealed decisions, against the opponent's perfect mix. */
  options(state: State, seat: Seat): Options;
}

/** The costly part of a solution. It is plain arrays, so that a worker can hand it over. */
export type Tables = readonly Float64Array[];

/** Told the share of the work that is done, from 0 to 1. */
export type OnProgress = (done: number) => void;

export interface DuelSolver<Rules extends RuleValues = RuleValues, State extends GameState = GameState> {
  tabulate(rules: Rules, onProgress?: OnProgress): Tables;
  /** Cheap: each question is answered from the tables when it is asked. */
  open(rules: Rules, tables: Tables): Duel<State>;
}
