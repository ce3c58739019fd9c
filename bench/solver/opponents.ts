import { skunk } from "../../src/games/skunk/game.ts";
import type { SkunkRules } from "../../src/games/skunk/rules.ts";
import type { Opponent } from "../../src/solver/checks/best-response.ts";
import { solveDuel } from "../../src/solver/solutions.ts";
import { parseStrategy } from "../../src/strategies/parse-strategy.ts";
import { situationOf } from "../../src/strategies/strategy.ts";

function noMixing(): never {
  throw new Error("Only perfect may mix its choices here.");
}

/** A named strategy, as its chance of sitting. */
export function opponentNamed(name: string, rules: SkunkRules): Opponent {
  if (name === "perfect") {
    const duel = solveDuel({ game: skunk, rules });
    return (state, seat) => duel.options(state, seat).sitChance;
  }
  const strategy = parseStrategy(name, skunk);
  return (state, seat) => Number(strategy(situationOf(skunk, state, seat, noMixing)) === "sit");
}
