import { describe, expect, test } from "vitest";
import { first, recordOf, refusalOf, roll, sit } from "../../../tests/support/moves.ts";
import { replay } from "../../library.ts";
import { diceInCup } from "./cup.ts";

const start = (players = 2, rules = {}, starter = 0) =>
  replay(recordOf([first(starter)], { game: "skip-bo", rules, players: ["A", "B", "C"].slice(0, players) }));

function play(match, ...moves) {
  for (const move of moves) match.play(move);
  return match;
}

/** Rolls just the needed die until the turn score is `points`. */
function reach(match, points) {
  do match.play(roll(match.state.square));
  while (match.state.turnScore < points);
  expect(match.state.turnScore).toBe(points);
  return match;
}

const bank = (match, points) => play(reach(match, points), sit(match.state.turn));
const bust = (match) => play(match, roll());

/** Nobody has scored, and seat 1 is about to roll for this square. */
const atSquare = (square, rules) => bust(reach(start(2, rules), square - 1));

test("the game is for two to eight, and opens with a lot", () => {
  expect(start(2, {}, 1).next).toEqual({ kind: "roll", seats: [1] });
  expect(refusalOf(() => replay(recordOf([roll(1)], { game: "skip-bo" }))).message).toMatch(
    /opens with the lot/,
  );
  expect(refusalOf(() => start(1)).message).toMatch(/2 to 8 players/);
});

describe("numbered rules", () => {
  test("1: a turn opens with the next five dice, and a roll", () => {
    expect(diceInCup(start().state)).toEqual([1, 2, 3, 4, 5]);
    expect(refusalOf(() => play(start(), sit(0))).code).toBe("not-now");
  });

  test("2: dice are placed in order, up to the first blank", () => {
    expect(play(start(), roll(5, 2, 1, 4)).state).toMatchObject({ square: 3, cup: 3, turnScore: 2 });
  });

  test("3: a blank for the next square ends the turn with nothing, and placed dice stay", () => {
    expect(play(start(), roll(1, 2), roll(4, 5)).state).toMatchObject({ totals: [0, 0], square: 3, turn: 1 });
  });

  test("4: rolling on throws only the dice left in the cup", () => {
    expect(refusalOf(() => play(start(), roll(1, 2), roll(3, 6))).message).toBe(
      "Die 6 is not in the cup, which holds 3, 4 and 5.",
    );
    expect(refusalOf(() => play(start(), roll(1, 1))).message).toBe("Die 1 is listed twice.");
  });

  test("5: stopping banks the number on the last die placed", () => {
    expect(play(atSquare(7), roll(7), roll(8, 9), sit(1)).totals).toEqual([0, 9]);
  });

  test("6: the next seat takes the next five dice, on the same board", () => {
    const { state } = play(start(), roll(1, 2, 3), sit(0));
    expect([state.turn, diceInCup(state)]).toEqual([1, [4, 5, 6, 7, 8]]);
  });

  test("7: banking 50 gives each other player exactly one last turn, and the highest total wins", () => {
    expect(bank(start(3), 49).state.finisher).toBe(null);
    const match = bust(bank(start(3), 50));
    expect(match.over).toBe(false);
    expect(bust(match).winners).toEqual([0]);
  });

  test("8: after a tie the first to bank 75 wins at once", () => {
    const match = bank(bank(bank(start(), 50), 50), 24);
    expect([match.totals, match.over]).toEqual([[74, 50], false]);
    expect(bank(match, 25).winners).toEqual([1]);
  });
});

describe("round the corner", () => {
  test("a cup wraps past 12", () => {
    expect(diceInCup(atSquare(10).state)).toEqual([10, 11, 12, 1, 2]);
  });

  test("12 and 1 showing in one roll: the run ends at 12, and the 1 stays in the cup", () => {
    const { state } = play(atSquare(11), roll(11, 12, 1, 2));
    expect([state.turnScore, state.square, diceInCup(state)]).toEqual([12, 1, [1, 2, 3]]);
  });

  test("filling 12 and then 1 and 2 is worth 14, or 2 when only the last die counts", () => {
    const moves = [roll(12), roll(1, 2), sit(1)];
    expect(play(atSquare(12), ...moves).totals).toEqual([0, 14]);
    expect(play(atSquare(12, { scoring: "last-die" }), ...moves).totals).toEqual([0, 2]);
  });

  test("every 12 filled in a turn is carried", () => {
    expect(reach(atSquare(12), 25).state.square).toBe(2);
  });

  test("a bust after 12 loses the 12, and leaves the board clear", () => {
    expect(play(atSquare(12), roll(12), roll(2)).state).toMatchObject({
      totals: [0, 0],
      square: 1,
      cup: 5,
      turn: 0,
    });
  });

  test("an emptied cup is refilled with the next five dice", () => {
    expect(diceInCup(play(start(), roll(1, 2, 3), roll(4, 5)).state)).toEqual([6, 7, 8, 9, 10]);
  });
});

describe("the end game", () => {
  test("a last turn that overtakes wins", () => {
    expect(bank(bank(start(), 50), 51).winners).toEqual([1]);
  });

  test("a last turn that ties starts a play-off, from the next seat and on the same board", () => {
    expect(bank(bank(start(), 50), 50).state).toMatchObject({
      playOff: true,
      winner: null,
      turn: 0,
      square: 3,
    });
  });

  test("a three-player play-off is won by someone who was not in the tie", () => {
    const match = bust(bank(bank(start(3), 50), 50));
    expect(bank(bust(bust(match)), 75).winners).toEqual([2]);
  });

  test("a tie above 75 still takes a new banking", () => {
    const match = bust(bank(bank(start(), 80), 80));
    expect(match.over).toBe(false);
    expect(bank(match, 9).winners).toEqual([1]);
  });
});

test.each([2, 3, 4, 5])("with numberFaces=%i each die shows that often in six", (numberFaces) => {
  const { game, state } = start(2, { numberFaces });
  const ways = (keep) =>
    game.rolls(state).reduce((sum, { roll: dice, weight }) => sum + (keep(dice) ? weight : 0), 0);
  expect([ways(() => true), ways((dice) => dice.includes(3))]).toEqual([6 ** 5, numberFaces * 6 ** 4]);
});
