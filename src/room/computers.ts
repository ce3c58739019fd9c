// The computer players that a room may have.
import { Refusal } from "../engine/refusal.ts";
import type { RuleValues } from "../engine/rules.ts";
import { parseStrategy } from "../strategies/parse-strategy.ts";
import { type GameSettings, gameSettingsOf } from "./game-settings.ts";

/** Every set of house rules needs a solution of its own, so a server keeps to a few that it can hold in memory. */
export function offersPerfect(game: string, rules: RuleValues): boolean {
  return Object.keys(gameSettingsOf(game, rules).rules).every((changed) => changed === "decisions");
}

export function checkComputer(strategy: string, { game, rules }: GameSettings): void {
  parseStrategy(strategy, game);
  if (strategy === "perfect" && !offersPerfect(game.id, rules)) {
    throw new Refusal(
      "bad-strategy",
      "In a room, the Expert computer plays only the standard rules. Play without it, or without house rules.",
    );
  }
}
