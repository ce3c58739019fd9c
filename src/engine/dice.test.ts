import { expect, test } from "vitest";
import { TWO_DICE } from "../games/two-dice.ts";
import { fairDice, pickWeighted, secureRandom } from "./dice.ts";
import { seededRandom } from "./seeded-random.ts";

const cryptoGiving = (...words) => ({ getRandomValues: (array) => array.fill(words.shift()) });

test("a word that would bias the dice is drawn again", () => {
  // 2³² leaves 4 over when shared among 36 outcomes, so the top four words must go.
  expect(secureRandom(cryptoGiving(2 ** 32 - 1, 2 ** 32 - 4, 7))(36)).toBe(7);
  expect(secureRandom(cryptoGiving(2 ** 32 - 5))(36)).toBe(35);
});

test("each of the 36 numbers gives a different roll", () => {
  const rolls = Array.from({ length: 36 }, (_, number) => String(fairDice(() => number)(TWO_DICE).roll));
  expect(new Set(rolls).size).toBe(36);
});

test("an outcome is picked as often as its weight says", () => {
  const outcomes = [
    { name: "a", weight: 1 },
    { name: "b", weight: 3 },
  ];
  expect([0, 1, 2, 3].map((number) => pickWeighted(outcomes, () => number).name)).toEqual([
    "a",
    "b",
    "b",
    "b",
  ]);
});

test("a seed repeats itself, and neighbouring seeds are evenly spread from their first number", () => {
  const draw = (seed) =>
    Array.from(
      { length: 5 },
      (
        (random) => () =>
          random(36)
      )(seededRandom(seed)),
    );
  expect(draw(1)).toEqual(draw(1));
  const counts = new Array(36).fill(0);
  for (let seed = 0; seed < 3600; seed++) counts[draw(seed)[0]]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  expect(chiSquared).toBeLessThan(66.6); // p = 0.001 on 35 degrees of freedom
});
