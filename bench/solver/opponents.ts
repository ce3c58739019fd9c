import { solveDuel } from "../../src/analysis/solutions.ts";
import { situationOf } from "../../src/engine/strategy.ts";
import { skunk } from "../../src/games/skunk/index.ts";
import type { SkunkRules } from "../../src/games/skunk/rules.ts";
import { parseStrategy } from "../../src/library.ts";
import type { Opponent } from "../../tests/solver-checks/best-response.ts";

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
