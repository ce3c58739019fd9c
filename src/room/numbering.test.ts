import fc from "fast-check";
import { expect, test } from "vitest";
import { packIds, unpackIds } from "./numbering.ts";

test("the ids of a class take one pair for each gap", () => {
  expect(packIds([0, 1, 2])).toEqual([]);
  expect(packIds([2, 3, 7, 8])).toEqual([
    [0, 2],
    [2, 7],
  ]);
});

test("any seats' ids come back as they were packed", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(20)), (ids) => {
      expect(unpackIds(packIds(ids), ids.length)).toEqual(ids);
    }),
  );
});
