import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refusalOf } from "../../tests/support/moves.ts";
import { resolveRules } from "../engine/rules.ts";
import { skunk } from "../games/skunk/index.ts";
import { SKUNK_RULES } from "../games/skunk/rules.ts";
import { capsOf } from "../games/skunk/solver/caps.ts";
import { skunkDuelWithin } from "../games/skunk/solver/duel.ts";
import { solveAlone } from "../games/skunk/solver/solo.ts";
import { solve } from "../library.ts";
import { stateOf } from "./position.ts";

const SEALED = { decisions: "sealed" };
const near = (value, tolerance = 1e-6) =>
  expect.toSatisfy((found) => Math.abs(found - value) <= tolerance, String(value));

describe("values on which two independent solvers agree", () => {
  test.each([
    [{}, 36.2915331],
    [{ doubleOnes: "round" }, 40.4849667],
    [{ doublesDouble: true }, 44.4383692],
    [{ word: "ABCDEFGH" }, 53.8523629],
  ])("Skunk alone under %j", (rules, total) => {
    expect(solveAlone({ rules }).expectedTotal).toEqual(near(total));
  });

  test.each([
    [{ round: 5, total: 40, opponent: 37, points: 10 }, 0.7355833, 0.9545455],
    [{ round: 4, total: 60, opponent: 40, points: 8 }, 0.8159165, 0.9132231],
    [{ round: 2, total: 0, opponent: 16, points: 16, opponentSat: true }, 0.5494096, 0.646089],
  ])("sealed and open Skunk at %j", (position, sealed, open) => {
    expect(solve("skunk", { ...position, rules: SEALED }).value).toEqual(near(sealed));
    expect(solve("skunk", position).value).toEqual(near(open, 1e-4));
  });

  test("a narrow lead in the last sealed round calls for mixed play", () => {
    const position = { round: 5, total: 40, opponent: 37, points: 10, rules: SEALED };
    expect(solve("skunk", position).sitChance).toEqual(near(0.1346361));
  });

  test.each([
    ["skunk", { rules: { dice: "individual" } }, 0.4228238],
    ["skunk-1953", {}, 0.5195589],
    ["skunk-1953", { rules: { boxRules: true } }, 0.5184011],
    ["skip-bo", {}, 0.5136088],
    ["skip-bo", { total: 45, opponent: 49, square: 11 }, 0.5796443],
    ["skip-bo", { rules: { numberFaces: 5 } }, 0.5260188],
    ["skip-bo", { rules: { scoring: "last-die" } }, 0.5143973],
  ])("%s at %j", (game, position, value) => {
    expect(solve(game, position)).toEqual({ value: near(value) });
  });
});

test("a long open game stays within its tolerance where rivals are nearly level", () => {
  const rules = resolveRules(SKUNK_RULES, { word: "ABCDEFGHIJ" });
  const deep = skunkDuelWithin((changed) => ({ ...capsOf(changed), depth: 300 }));
  const position = { total: 1, opponent: 1, points: 25, opponentSat: true };
  const { state, seat } = stateOf(skunk, rules, position);
  const truth = deep.open(rules, deep.tabulate(rules)).value(state, seat);
  expect(solve("skunk", { rules, ...position }).value).toEqual(near(truth, 2e-5));
});

test("with shared dice the two players' chances add up to 1, far past the caps too", () => {
  const score = fc.oneof(fc.nat(120), fc.nat(10_000));
  fc.assert(
    fc.property(score, score, score, fc.integer({ min: 1, max: 5 }), (total, opponent, points, round) => {
      const mine = solve("skunk", { rules: SEALED, round, points, total, opponent });
      const theirs = solve("skunk", { rules: SEALED, round, points, total: opponent, opponent: total });
      expect(mine.value + theirs.value).toEqual(near(1, 1e-9));
      expect(mine.value).toEqual(near(0.5, 0.5 + 1e-9));
    }),
  );
});

test.each([
  ["banks a certain win", "skunk", { round: 5, total: 900, opponent: 500, points: 4, opponentSat: true }, 1],
  [
    "never settles for a certain loss",
    "skunk",
    { round: 5, opponent: 5000, points: 90, opponentSat: true },
    0,
  ],
  ["never sits first when level in the open", "skunk", { round: 1, points: 60 }, 0],
  ["stops at the goal", "skunk-1953", { total: 96, points: 4 }, 1],
  ["plays a hopeless last turn out", "skip-bo", { opponent: 900, points: 3, cup: 2 }, 0],
])("perfect play %s", (_, game, position, sitChance) => {
  expect(solve(game, position).sitChance).toBe(sitChance);
});

test.each([
  ["skunk", { round: 6 }, "round must be a whole number from 1 to 5"],
  ["skunk", { opponentSat: true }, "cannot have sat before"],
  ["skunk", { square: 3 }, '"square" is no part of a position'],
  ["skunk-1953", { opponent: 100 }, "the game is over"],
  ["skip-bo", { points: 4, square: 9 }, "the next square is 5"],
  ["skip-bo", { total: -1 }, "total must be a whole number"],
])("%s at %j is refused", (game, position, words) => {
  expect(refusalOf(() => solve(game, position)).message).toContain(words);
});
