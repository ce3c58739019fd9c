import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { first, recordOf, refusalOf, roll, rollsWorth, sit } from "../../../tests/support/moves.ts";
import { fairDice } from "../../engine/dice.ts";
import { seededRandom } from "../../engine/seeded-random.ts";
import { replay } from "../../library.ts";

const play = (moves, fields = {}) => replay(recordOf(moves, { game: "skunk-1953", ...fields }));
const bank = (seat, points) => [...rollsWorth(points), sit(seat)];

describe("numbered rules", () => {
  test("1: safe rolls add to the turn score", () => {
    expect(play([first(1), roll(2, 3), roll(6, 6)]).state).toMatchObject({
      turn: 1,
      turnScore: 17,
      chips: [50, 50],
    });
  });

  test("2: the first to bank the goal wins, and takes the kitty", () => {
    const moves = [first(1), roll(1, 2), ...rollsWorth(100)];
    expect(play(moves).over).toBe(false);
    const match = play([...moves, sit(0)]);
    expect([match.winners, match.chips, match.state.kitty]).toEqual([[0], [51, 49], 0]);
  });

  test("3: one 1 loses the turn score and a chip", () => {
    expect(play([first(0), ...bank(0, 9), ...bank(1, 4), roll(5, 5), roll(2, 1)]).state).toMatchObject({
      totals: [9, 4],
      chips: [49, 50],
      kitty: 1,
      turn: 1,
    });
  });

  test("4: two 1s lose the total too, and four chips", () => {
    expect(play([first(0), ...bank(0, 9), ...bank(1, 4), roll(1, 1)]).state).toMatchObject({
      totals: [0, 4],
      chips: [46, 50],
      kitty: 4,
    });
  });
});

test("a player pays what they have, plays on without chips, and can still win", () => {
  const match = play([first(0), roll(1, 1), roll(1, 3), ...bank(0, 20)], {
    rules: { goal: 20 },
    chips: [3, 0],
  });
  expect([match.winners, match.chips, match.record().chips]).toEqual([[0], [3, 0], [3, 0]]);
});

test.each([[[1]], [[1, -1]], [[1, 0.5]], [[1_000_000, 1]]])("the chips %j are refused", (chips) => {
  expect(refusalOf(() => play([], { chips })).code).toBe("bad-chips");
});

test("other games refuse chips", () => {
  expect(refusalOf(() => play([], { game: "skunk", chips: [1, 1] })).message).toBe(
    "Skunk is not played with chips.",
  );
});

describe("boxRules", () => {
  const box = { rules: { boxRules: true, goal: 20 }, players: ["A", "B", "C"] };

  test("a 1 with a 2 costs two chips", () => {
    expect(play([first(0), roll(2, 1), roll(1, 3), roll(1, 1)], box).chips).toEqual([48, 49, 46]);
  });

  test("the others get one last turn each, and losers pay 5, or 10 on a total of 0", () => {
    const match = play([first(0), ...bank(0, 20), ...bank(1, 21), roll(1, 3)], box);
    expect([match.winners, match.chips]).toEqual([[1], [45, 66, 39]]);
  });

  test("of equal totals, the one reached first wins", () => {
    expect(play([first(2), ...bank(2, 20), ...bank(0, 20), ...bank(1, 4)], box).winners).toEqual([2]);
    expect(play([first(1), ...bank(1, 20), ...bank(2, 25), ...bank(0, 25)], box).winners).toEqual([2]);
  });
});

test("chips are conserved at every step of every game", () => {
  const sum = (counts) => counts.reduce((all, count) => all + count, 0);
  fc.assert(
    fc.property(
      fc.array(fc.nat(60), { minLength: 2, maxLength: 8 }),
      fc.boolean(),
      fc.nat(),
      (chips, boxRules, seed) => {
        const random = seededRandom(seed);
        const match = play([], { chips, players: chips.map(String), rules: { boxRules, goal: 40 } });
        while (!match.over) {
          if (match.next.kind === "decision" && random(3) === 0) match.choose(match.state.turn, "sit");
          else match.throwDice(fairDice(random));
          expect(sum(match.chips) + match.state.kitty).toBe(sum(chips));
          expect(Math.min(...match.chips)).toBeGreaterThanOrEqual(0);
        }
        expect(match.state.kitty).toBe(0);
      },
    ),
  );
});
