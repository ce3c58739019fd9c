import { expect, test } from "vitest";
import { kindOfRoll } from "../two-dice.ts";
import { countAgainstTheory, onesAfterStreaks, seededRolls } from "./roll-counts.ts";

const ROLLS = [
  [2, 3],
  [4, 4],
  [1, 5],
  [1, 2],
  [6, 6],
  [5, 1],
];

test("rolls are counted beside what theory expects of so many", () => {
  expect(countAgainstTheory(ROLLS, kindOfRoll)).toEqual([
    { key: "double-skunk", seen: 0, expected: 6 / 36 },
    { key: "skunk", seen: 3, expected: 60 / 36 },
    { key: "safe", seen: 3, expected: 150 / 36 },
  ]);
});

test("each roll counts once, under the streak that it followed", () => {
  expect(onesAfterStreaks(ROLLS, 2)).toEqual([
    { streak: 0, rolls: 3, ones: 1 },
    { streak: 1, rolls: 2, ones: 1 },
    { streak: 2, rolls: 1, ones: 1 },
  ]);
});

test("in a hundred thousand rolls, a 1 is never due", () => {
  for (const { rolls, ones } of onesAfterStreaks(seededRolls(100_000, 1), 6)) {
    expect(Math.abs(ones / rolls - 11 / 36)).toBeLessThan(0.03);
  }
});
