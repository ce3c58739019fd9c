import { expect, test } from "vitest";
import { opponentNamed } from "../bench/solver/opponents.ts";
import { resolveRules } from "../src/engine/rules.ts";
import { SKUNK_RULES } from "../src/games/skunk/rules.ts";
import { bestResponse } from "./solver-checks/best-response.ts";

function bestAgainst(name, changes, cap) {
  const rules = resolveRules(SKUNK_RULES, changes);
  return bestResponse(rules, opponentNamed(name, rules), cap);
}

test("the best possible result against sit-at:15 is the known one", () => {
  expect(bestAgainst("sit-at:15", {}, 110)).toBeCloseTo(0.7501888, 6);
});

// The benchmark does the same for the whole word, which takes minutes.
test.each([{}, { decisions: "sealed" }, { decisions: "sealed", doubleOnes: "round" }])(
  "nobody scores more than a half against perfect in a short game under %j",
  (changes) => {
    expect(bestAgainst("perfect", { word: "GO", ...changes }, 80)).toBeCloseTo(0.5, 6);
  },
);
