import { expect, test } from "vitest";
import { parsePlan } from "../src/analysis/strategies/plan.ts";
import { wholeNumber } from "../src/cli/flags.ts";
import { parseDigits, plainDigits } from "../src/engine/digits.ts";
import { ruleFromText } from "../src/engine/rules.ts";
import { findGame } from "../src/games/catalogue.ts";
import { tidyCode } from "../src/room/codes.ts";
import { describeStrategy } from "../src/words/strategies.ts";

test.each(["arab", "arabext", "deva", "beng", "thai", "mymr", "fullwide", "mathmono"])(
  "every digit of the numbering system %s reads as Intl wrote it",
  (numberingSystem) => {
    const written = (1234567890).toLocaleString("en", { numberingSystem, useGrouping: false });
    expect(written).not.toMatch(/\d/);
    expect(plainDigits(`a${written}`)).toBe("a1234567890");
  },
);

test.each(["", " 4", "-4", "4.5", "٤x", "²", "Ⅳ"])("%j is no whole number", (text) => {
  expect(parseDigits(text)).toBeNaN();
});

test.each(["٤٧", "۴۷"])("%s is 47 in a code, a house rule, a strategy and a flag", (typed) => {
  expect(tidyCode(`cd\u200f${typed} fh`)).toBe("CD47FH");
  expect(ruleFromText(findGame("skunk-1953").rules, "goal", typed)).toBe(47);
  expect(parsePlan(`sit-at:${typed}`)).toEqual({ targets: [47] });
  expect(describeStrategy(`rolls:${typed}`)).toBe("Sit after 47 rolls");
  expect(wholeNumber(1, 100)(typed)).toBe(47);
});
