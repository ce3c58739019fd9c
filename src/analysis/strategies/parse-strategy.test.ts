import { expect, test } from "vitest";
import { recordOf, refusalOf, roll, sit } from "../../../tests/support/moves.ts";
import { situationOf } from "../../engine/strategy.ts";
import { skunk } from "../../games/skunk/index.ts";
import { parseStrategy, replay } from "../../library.ts";
import { makePlan, parsePlan } from "./plan.ts";

test.each([
  ["sit-at:20", { round: 1, points: 19 }, "stand"],
  ["sit-at:20", { round: 5, points: 20 }, "sit"],
  ["targets:20/10", { round: 1, points: 10 }, "stand"],
  ["targets:20/10", { round: 4, points: 10 }, "sit"],
  ["sit-at:18+total:11", { round: 2, total: 21, points: 16 }, "stand"],
  ["sit-at:18+total:11", { round: 2, total: 22, points: 16 }, "sit"],
  ["rolls:2", { rolls: 1 }, "stand"],
  ["rolls:2", { rolls: 2 }, "sit"],
  ["random", { random: () => 0 }, "sit"],
  ["random", { random: () => 1 }, "stand"],
])("%s in %o chooses to %s", (text, situation, action) => {
  expect(parseStrategy(text, skunk)(situation)).toBe(action);
});

test.each([
  ["ahead by 20, with both standing", [roll(6, 6), roll(4, 4), sit(0), roll(1, 2), roll(5, 6)], "sit"],
  ["level", [roll(5, 6)], "stand"],
  ["behind by 10", [roll(5, 5), sit(1), roll(1, 2), roll(4, 4), roll(4, 4)], "stand"],
])("a target of 15 that moves by 1 for each 5 of lead, %s", (_name, moves, action) => {
  const { state } = replay(recordOf(moves));
  expect(parseStrategy("sit-at:15+lead:5", skunk)(situationOf(skunk, state, 0))).toBe(action);
});

test.each(["sit-at:9", "targets:20/15+total:11+lead:5"])("%s is written back as it was read", (text) => {
  expect(makePlan(parsePlan(text))).toBe(text);
});

test.each([
  "sit-at:1/2",
  "targets:1//2",
  "sit-at:5+luck:2",
  "sit-at:5+lead:2+lead:3",
  "",
  "clever",
  "sit-at",
  "sit-at:",
  "sit-at:-3",
  "rolls:1.5",
  "classic:2",
  "toString",
])("%j is refused", (text) => {
  expect(refusalOf(() => parseStrategy(text, skunk)).code).toBe("bad-strategy");
});
