import { describe, expect, test } from "vitest";
import { refusalOf, roll, scriptedDice, sit } from "../../tests/support/moves.ts";
import { skunk } from "../games/skunk/index.ts";
import { Match } from "./match.ts";

function afterOneRoll(decisions, seats = 3) {
  const match = new Match(skunk, {
    rules: { decisions },
    players: Array.from({ length: seats }, (_, seat) => `P${seat}`),
  });
  match.play(roll(4, 6));
  return match;
}

describe.each(["open", "sealed"])("%s decisions", (decisions) => {
  test("thirty answers to the same step all count", () => {
    const match = afterOneRoll(decisions, 30);
    const { step } = match;
    for (let seat = 0; seat < 30; seat++) match.choose(seat, "sit", step);
    expect(match.totals).toEqual(new Array(30).fill(10));
  });

  test("a sit meant for an earlier roll is too late", () => {
    const match = afterOneRoll(decisions);
    const { step } = match;
    match.play(roll(2, 2));
    expect(refusalOf(() => match.choose(0, "sit", step)).code).toBe("too-late");
  });
});

describe("sealed choices", () => {
  test("are held until the last one, then recorded as one move", () => {
    const match = afterOneRoll("sealed");
    match.choose(2, "sit");
    match.choose(1, "stand");
    expect(match.totals).toEqual([0, 0, 0]);
    expect(match.view(0)).toMatchObject({ decided: [1, 2], choice: null, actions: ["stand", "sit"] });
    expect(match.view(2)).toMatchObject({ choice: "sit", actions: [] });
    expect(match.choose(0, "sit").move).toEqual(sit(0, 2));
    expect(match.next).toEqual({ kind: "roll", seats: [1] });
  });

  test("are final, and bind even when everyone stands", () => {
    const match = afterOneRoll("sealed", 2);
    match.choose(0, "stand");
    expect(refusalOf(() => match.choose(0, "sit")).code).toBe("already-chosen");
    match.choose(1, "stand");
    expect(refusalOf(() => match.play(sit(0))).code).toBe("not-now");
    expect(match.throwDice(scriptedDice(roll(2, 2))).state.roundScore).toBe(14);
  });

  test("keep the dice from being asked at all", () => {
    const match = afterOneRoll("sealed");
    match.choose(0, "sit");
    expect(refusalOf(() => match.throwDice(scriptedDice())).code).toBe("not-now");
    expect(refusalOf(() => match.play(roll(2, 2))).code).toBe("not-now");
  });
});

test("an open stand binds nobody, and a sit lets the others choose again", () => {
  const match = afterOneRoll("open");
  match.choose(0, "stand");
  expect(match.actions(0)).toEqual(["sit"]);
  match.choose(1, "sit");
  expect(match.actions(0)).toEqual(["stand", "sit"]);
});

test("changing a move after playing it does not change the record", () => {
  const match = afterOneRoll("open");
  const move = roll(2, 2);
  match.play(move);
  move.roll[0] = 1;
  expect(match.record().moves.at(-1)).toEqual(roll(2, 2));
});
