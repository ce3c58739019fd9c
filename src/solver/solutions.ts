// Solutions are worked out on first use, and the latest few are kept.
import QuickLRU from "quick-lru";
import type { Game } from "../engine/game.ts";
import { type RuleValues, resolveRules } from "../engine/rules.ts";
import { type GameId, parseGameId } from "../games/catalogue.ts";
import { SKUNK_RULES, type SkunkRules } from "../games/skunk/rules.ts";
import type { Duel, DuelSolver, OnProgress, Tables } from "./duel.ts";
import { skipBoDuel } from "./skip-bo/duel.ts";
import { skunkDuel } from "./skunk/duel.ts";
import { Solo } from "./skunk/solo.ts";
import { skunk1953Duel } from "./skunk-1953/duel.ts";

const SOLVERS: Readonly<Record<GameId, DuelSolver>> = {
  skunk: skunkDuel,
  "skip-bo": skipBoDuel,
  "skunk-1953": skunk1953Duel,
};

// Each holds up to twice its `maxSize`.
const duels = new QuickLRU<string, Duel>({ maxSize: 4 });
const solos = new QuickLRU<string, Solo>({ maxSize: 4 });

/** A two-player game to be solved. */
export interface Problem {
  readonly game: Pick<Game, "id" | "rules">;
  readonly rules: RuleValues;
}

export function keyOf({ game, rules }: Problem): string {
  return JSON.stringify([game.id, resolveRules(game.rules, rules)]);
}

export function tabulate({ game, rules }: Problem, onProgress?: OnProgress): Tables {
  return SOLVERS[parseGameId(game.id)].tabulate(resolveRules(game.rules, rules), onProgress);
}

/** Takes in tables that were worked out elsewhere, such as in a worker. */
export function adopt(problem: Problem, tables: Tables): Duel {
  const { game, rules } = problem;
  const duel = SOLVERS[parseGameId(game.id)].open(resolveRules(game.rules, rules), tables);
  duels.set(keyOf(problem), duel);
  return duel;
}

export function knownDuel(problem: Problem): Duel | undefined {
  return duels.get(keyOf(problem));
}

export function solveDuel(problem: Problem, onProgress?: OnProgress): Duel {
  return knownDuel(problem) ?? adopt(problem, tabulate(problem, onProgress));
}

export function solveSolo(changes: Partial<SkunkRules> = {}): Solo {
  const rules = resolveRules<SkunkRules>(SKUNK_RULES, changes);
  const key = JSON.stringify([rules.word, rules.doubleOnes, rules.doublesDouble]);
  const solo = solos.get(key) ?? new Solo(rules);
  solos.set(key, solo);
  return solo;
}
