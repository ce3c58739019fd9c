import { expect, test } from "vitest";
import { resolveRules } from "../../engine/rules.ts";
import { chanceToSurvive, meanRollsToSkunk, meanSafeRoll, worthOfPlan } from "./odds.ts";
import { breakEvenScore, rollOddsOf } from "./roll-odds.ts";
import { SKUNK_RULES } from "./rules.ts";

const rules = resolveRules(SKUNK_RULES);

test("the standard odds match their closed forms", () => {
  expect(rollOddsOf(rules).ways).toEqual({ safe: 25, skunk: 10, "double-skunk": 1 });
  expect(meanSafeRoll(rules)).toBe(8);
  expect(meanRollsToSkunk(rules)).toBeCloseTo(36 / 11, 12);
  expect(chanceToSurvive(rules, 3)).toBeCloseTo((25 / 36) ** 3, 12);
  expect(breakEvenScore(rules, 57)).toBe((200 - 57) / 11);
});

test("the best fixed plan is three rolls", () => {
  const worths = [1, 2, 3, 4, 5].map((rolls) => worthOfPlan(rules, rolls));
  expect(worths.indexOf(Math.max(...worths)) + 1).toBe(3);
});

test("the odds follow the house rules", () => {
  expect(breakEvenScore({ ...rules, doubleOnes: "round" }, 90)).toBe(200 / 11);
  expect(meanSafeRoll({ ...rules, doublesDouble: true })).toBe(9.6);
});
