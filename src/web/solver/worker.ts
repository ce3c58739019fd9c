// Long calculations, kept off the page's own thread.
import { expose, transfer } from "comlink";
import { type Evaluation, evaluate } from "../../analysis/evaluate.ts";
import { type Simulation, Tournament } from "../../analysis/simulate.ts";
import type { RuleValues } from "../../engine/rules.ts";
import { findGame } from "../../games/catalogue.ts";
import type { OnProgress, Tables } from "../../solver/duel.ts";
import { tabulate } from "../../solver/solutions.ts";

export interface Experiment {
  readonly game: string;
  readonly rules: RuleValues;
  readonly players: readonly string[];
  readonly games: number;
  readonly seed: number;
}

/** Results are sent often at first, where averages swing, and then every so many players' games. */
const GROWTH = 0.15;
const LONGEST_STRETCH = 60_000;

const tasks = {
  tabulate(game: string, rules: RuleValues, onProgress: OnProgress): Tables {
    let reported = 0;
    const tables = tabulate({ game: findGame(game), rules }, (done) => {
      if (done - reported < 0.01) return;
      reported = done;
      onProgress(done);
    });
    return transfer(tables, [...new Set(tables.map(({ buffer }) => buffer as ArrayBuffer))]);
  },

  evaluate(strategies: readonly string[], rules: RuleValues): Map<string, Evaluation> {
    return new Map(strategies.map((strategy) => [strategy, evaluate(strategy, { rules })]));
  },

  async simulate(
    { game, games, ...lineUp }: Experiment,
    onResult: (soFar: Simulation) => unknown,
  ): Promise<void> {
    const tournament = new Tournament(game, lineUp);
    const stretch = Math.ceil(LONGEST_STRETCH / lineUp.players.length);
    for (let played = 0; played < games; played = tournament.result.games) {
      tournament.play(Math.min(games - played, stretch, Math.max(1, Math.round(played * GROWTH))));
      await onResult(tournament.result);
    }
  },
};

export type Tasks = typeof tasks;

expose(tasks);
