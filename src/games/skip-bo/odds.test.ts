import { expect, test } from "vitest";
import { gainOfRolling, runChances } from "./odds.ts";

test("a run of k dice takes k numbers and then a blank", () => {
  const expected = [0, 1, 2, 3, 4].map((run) => (2 / 3) ** run / 3);
  expect(runChances({})).toEqual([...expected, (2 / 3) ** 5].map((chance) => expect.closeTo(chance, 12)));
});

test("with one die left, a roll gains 1 or loses everything", () => {
  expect(gainOfRolling({ numberFaces: 5 }, 4, 1)).toBeCloseTo(5 / 6 - 4 / 6, 12);
});
