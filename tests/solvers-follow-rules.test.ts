// A solver is written apart from its game's rules. This fails if it has not been taught one of the house rules.
import { expect, test } from "vitest";
import { hasSolver, solveDuel } from "../src/analysis/solutions.ts";
import { GAMES } from "../src/games/catalogue.ts";
import { fairDice, Match, seededRandom } from "../src/index.ts";

/** Values that differ from the default, and keep the game small. */
function otherValuesOf(spec) {
  if (spec.kind === "flag") return [!spec.default];
  if (spec.kind === "choice") return Object.keys(spec.options).filter((value) => value !== spec.default);
  return [spec.kind === "word" ? "GO" : spec.min];
}

const CASES = GAMES.filter(hasSolver).flatMap((game) =>
  Object.entries(game.rules).flatMap(([name, spec]) =>
    otherValuesOf(spec).map((value) => [game.title, { [name]: value }, game]),
  ),
);

/** How far a position's value is from the mean value of the positions that its rolls lead to. */
function gapAt(game, duel, state) {
  const rolls = game.rolls(state);
  const sum = (measure) => rolls.reduce((total, { roll, weight }) => total + weight * measure(roll), 0);
  const mean = sum((roll) => duel.value(game.applyRoll(state, roll).state, 0)) / sum(() => 1);
  return Math.abs(duel.value(state, 0) - mean);
}

test.each(CASES)("in %s under %j, a roll is worth the mean of its outcomes", (_title, rules, game) => {
  const duel = solveDuel({ game, rules });
  const random = seededRandom(1);
  const gaps = [];
  while (gaps.length < 30) {
    const match = new Match(game, { rules, players: ["Ana", "Ben"] });
    while (!match.over) {
      const { next, state } = match;
      if (next.kind === "roll") gaps.push(gapAt(game, duel, state));
      if (next.kind === "decision" && (next.sealed || random(3) === 0)) match.play({ sit: [next.seats[0]] });
      else match.throwDice(fairDice(random));
    }
  }
  expect(Math.max(...gaps)).toBeLessThan(1e-4);
});
