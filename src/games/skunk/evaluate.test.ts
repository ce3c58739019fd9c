import { expect, test } from "vitest";
import { refusalOf } from "../../../tests/support/moves.ts";
import { simulate } from "../../library.ts";
import { bandsOf, evaluate } from "./evaluate.ts";
import { solveAlone } from "./solver/solo.ts";

const sum = (rows) => rows.reduce((all, { probability }) => all + probability, 0);

test("one roll of one round is the dice's own distribution", () => {
  const { distribution } = evaluate("rolls:1", { rules: { word: "A" } });
  expect(distribution.map(({ total, probability }) => [total, Math.round(36 * probability)])).toEqual([
    [0, 11],
    [4, 1],
    [5, 2],
    [6, 3],
    [7, 4],
    [8, 5],
    [9, 4],
    [10, 3],
    [11, 2],
    [12, 1],
  ]);
});

test.each([1, 2, 3, 6])("in the gentle game, %i rolls earn 8k(25/36)^k a round", (k) => {
  expect(evaluate(`rolls:${k}`, { rules: { doubleOnes: "round" } }).expectedTotal).toBeCloseTo(
    5 * 8 * k * (25 / 36) ** k,
    9,
  );
});

test.each([{}, { doublesDouble: true, word: "GO" }])(
  "perfect play evaluates to the solved value under %o",
  (rules) => {
    expect(evaluate("perfect", { rules }).expectedTotal).toBeCloseTo(solveAlone({ rules }).expectedTotal, 9);
  },
);

test.each(["random", "classic", "break-even", "targets:25/20/9+total:7"])(
  "%s agrees with simulation, and its chances add up to 1",
  (strategy) => {
    const exact = evaluate(strategy);
    const games = 10_000;
    const [{ meanTotal }] = simulate("skunk", { players: [strategy], games }).players;
    expect(Math.abs(meanTotal - exact.expectedTotal)).toBeLessThan(
      (4 * exact.standardDeviation) / Math.sqrt(games),
    );
    expect([sum(exact.distribution), sum(bandsOf(exact))]).toEqual([
      expect.closeTo(1, 12),
      expect.closeTo(1, 12),
    ]);
  },
);

test("a function is a strategy too, even one that never sits", () => {
  expect(evaluate(({ points }) => (points >= 18 ? "sit" : "stand"))).toEqual(evaluate("sit-at:18"));
  expect(evaluate(() => "stand", { rules: { word: "A" } }).expectedTotal).toBe(0);
  expect(refusalOf(() => evaluate(() => true)).message).toMatch(/"stand" or "sit", not true/);
});
