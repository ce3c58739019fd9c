// The computer players that a room may have.

import { parseStrategy } from "../analysis/strategies/parse-strategy.ts";
import type { Game } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import type { RuleValues } from "../engine/rules.ts";
import { changedRules } from "../engine/rules.ts";
import type { GameSettings } from "./game-settings.ts";

/** Every set of house rules needs a solution of its own, so a server keeps to a few that it can hold in memory. */
export function offersPerfect(game: Game, rules: RuleValues): boolean {
  return Object.keys(changedRules(game.rules, rules)).every((changed) => changed in (game.sealedRules ?? {}));
}

export function checkComputer(strategy: string, { game, rules }: GameSettings): void {
  parseStrategy(strategy, game);
  if (strategy === "perfect" && !offersPerfect(game, rules)) {
    throw new Refusal(
      "bad-strategy",
      "In a room, the Expert computer plays only the standard rules. Play without it, or without house rules.",
    );
  }
}
