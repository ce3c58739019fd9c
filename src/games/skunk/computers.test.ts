import { expect, test } from "vitest";
import { Match } from "../../engine/match.ts";
import { situationOf } from "../../engine/strategy.ts";
import { classicSkunk } from "./computers.ts";
import { skunk } from "./index.ts";

/** The lowest round score that seat 0 sits on. Rivals' totals include what they sat on. */
function target({ totals, round = 2, sat = [], rules = {} }) {
  const opening = new Match(skunk, { rules, players: totals.map(String) }).state;
  const sheet = opening.sheet.with(
    round - 1,
    totals.map((_, seat) => (sat.includes(seat) ? 4 : null)),
  );
  for (let roundScore = 4; ; roundScore++) {
    const state = { ...opening, totals, round, sheet, roundScore, rolls: 1 };
    if (classicSkunk(situationOf(skunk, state, 0, undefined)) === "sit") return roundScore;
  }
}

test("it sits at 15 in an even game with little banked", () => {
  expect([0, 10, 25].map((total) => target({ totals: [total, total] }))).toEqual([15, 15, 15]);
});

test("it stands longer when behind, and longer still as the rounds run out", () => {
  expect(target({ totals: [0, 30] })).toBeGreaterThan(15);
  expect(target({ totals: [0, 30], round: 4 })).toBeGreaterThan(target({ totals: [0, 30] }));
});

test("it sits earlier with a lead", () => {
  expect(target({ totals: [25, 0] })).toBeLessThan(15);
});

test("it sits earlier with a large total to protect, unless two 1s cannot take it", () => {
  expect(target({ totals: [90, 90] })).toBe(10);
  expect(target({ totals: [90, 90], rules: { doubleOnes: "round" } })).toBe(15);
});

test("in the last round, once its opponents have all sat, it stands until ahead and then sits at once", () => {
  expect(target({ totals: [58, 79], round: 5, sat: [1] })).toBe(22);
  expect(target({ totals: [10, 40, 95], round: 5, sat: [1, 2] })).toBe(86);
  expect(target({ totals: [30, 31], round: 5, sat: [1] })).toBe(4);
});

test("in the last round it never sits behind a banked total", () => {
  expect(target({ totals: [10, 95, 0], round: 5, sat: [1] })).toBe(86);
});

test("alone, it keeps to its usual target in the last round", () => {
  expect(target({ totals: [20], round: 5 })).toBe(15);
});
