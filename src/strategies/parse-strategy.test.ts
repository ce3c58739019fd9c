import { expect, test } from "vitest";
import { refusalOf } from "../../tests/support/moves.ts";
import { skunk } from "../games/skunk/game.ts";
import { parseStrategy } from "./parse-strategy.ts";

test.each([
  ["sit-at:20", { points: 19 }, "stand"],
  ["sit-at:20", { points: 20 }, "sit"],
  ["rolls:2", { rolls: 1 }, "stand"],
  ["rolls:2", { rolls: 2 }, "sit"],
  ["random", { random: () => 0 }, "sit"],
  ["random", { random: () => 1 }, "stand"],
])("%s in %o chooses to %s", (text, situation, action) => {
  expect(parseStrategy(text, skunk)(situation)).toBe(action);
});

test.each(["", "clever", "sit-at", "sit-at:", "sit-at:-3", "rolls:1.5", "classic:2", "toString"])(
  "%j is refused",
  (text) => {
    expect(refusalOf(() => parseStrategy(text, skunk)).code).toBe("bad-strategy");
  },
);
