import { expect, test } from "vitest";
import { solveDuel } from "../src/analysis/solutions.ts";
import { resolveRules } from "../src/engine/rules.ts";
import { games } from "../src/games/list.ts";
import { solveSolo } from "../src/games/skunk/solver/solo.ts";
import { solvePlainly } from "./solver-checks/plain-solver.ts";

const keyOf = (s) =>
  s.sheet
    ? `${s.totals} ${s.round} ${s.standing} ${s.roundScore} ${s.bound}`
    : `${s.totals} ${s.turn} ${s.turnScore} ${s.finisher} ${s.winner} ${s.square} ${s.cup} ${s.playOff}`;

function worstGap(solved, fastValueOf) {
  expect(solved.length).toBeGreaterThan(30);
  return solved.reduce((worst, { state, value }) => Math.max(worst, Math.abs(value - fastValueOf(state))), 0);
}

/** Compares the positions that follow `position`, but for those so high that the plain solver's cap bears on them. */
function duelGap(id, changes, position, pointsCap, highest) {
  const game = games[id];
  const rules = resolveRules(game.rules, changes);
  const duel = solveDuel({ game, rules });
  const solved = solvePlainly(
    game,
    { ...game.start({ rules, seats: 2 }), ...position },
    { keyOf, pointsCap },
  );
  const clear = solved.filter(
    ({ state }) => Math.max(...state.totals) + game.pointsAtStake(state) <= highest,
  );
  return worstGap(clear, (state) => duel.value(state, 0));
}

test.each([{}, { doubleOnes: "round", doublesDouble: true }])("Skunk alone under %j", (changes) => {
  const rules = resolveRules(games.skunk.rules, { word: "GO", ...changes });
  const options = { keyOf, pointsCap: 30, payoff: ({ totals }) => totals[0] };
  const solved = solvePlainly(games.skunk, games.skunk.start({ rules, seats: 1 }), options);
  expect(worstGap(solved, (state) => solveSolo(rules).worth(state, 0))).toBeLessThan(1e-9);
});

test.each([
  [{ decisions: "sealed" }, 100, 1e-6],
  [{ decisions: "sealed", doubleOnes: "round", doublesDouble: true }, 110, 1e-6],
  [{ dice: "individual" }, 50, 1e-9],
  // A trailer stands for ever, so here the plain solver's cap is felt everywhere.
  [{ decisions: "open" }, 110, 1e-3],
])("a round of Skunk under %j", (changes, cap, tolerance) => {
  expect(duelGap("skunk", { word: "A", ...changes }, { totals: [9, 4] }, cap, 28)).toBeLessThan(tolerance);
});

test("boxed Skunk to 20", () => {
  expect(duelGap("skunk-1953", { goal: 20 }, { first: 0 }, 20, 50)).toBeLessThan(1e-7);
});

test("a last turn under the box rules", () => {
  const position = { first: 1, finisher: 1, totals: [7, 31] };
  expect(duelGap("skunk-1953", { goal: 20, boxRules: true }, position, 40, 60)).toBeLessThan(1e-9);
});

test.each(["carry", "last-die"])("a last turn and play-off in Skip-Bo Dice, with %s scoring", (scoring) => {
  const position = { first: 1, finisher: 1, totals: [61, 72] };
  expect(duelGap("skip-bo", { scoring }, position, 13, 100)).toBeLessThan(1e-6);
});
