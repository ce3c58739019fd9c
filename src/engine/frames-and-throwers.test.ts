import { expect, test } from "vitest";
import { roll, sit } from "../../tests/support/moves.ts";
import { games } from "../games/list.ts";
import { whoThrows } from "./legality.ts";
import { Match } from "./match.ts";

const players = ["Ana", "Ben"];

test("a match gives the same frames whenever it is first asked, and the list then grows", () => {
  const [early, late] = [0, 1].map(() => new Match(games.skunk, { players, rules: { word: "GO" } }));
  const { frames } = early;
  const played = [roll(4, 6), { join: "Cy" }, sit(0), roll(1, 3)].map((move) => {
    late.play(move);
    return early.play(move);
  });
  expect(frames).toEqual(played);
  expect(late.frames).toEqual(played);
});

test("the frames hold a reveal that a leaver brought about", () => {
  const match = new Match(games.skunk, { players, rules: { decisions: "sealed" } });
  const { frames } = match;
  match.play(roll(4, 6));
  match.choose(0, "sit");
  expect(match.undecided).toEqual([1]);
  match.play({ leave: 1 });
  expect(frames.map(({ move }) => move)).toEqual([roll(4, 6), { leave: 1 }, sit(0)]);
});

test.each([
  ["shared", { hosted: true }, "host"],
  ["shared", {}, "player"],
  ["individual", { hosted: true }, "player"],
  ["shared", { hosted: true, isComputer: (seat) => seat === 0 }, "host"],
  ["individual", { isComputer: (seat) => seat === 0 }, "automatic"],
  ["shared", { hosted: true, isComputer: () => true }, "automatic"],
])("with %s dice and %o, the thrower is: %s", (dice, seating, thrower) => {
  const { game, state } = new Match(games.skunk, { players, rules: { dice } });
  expect(whoThrows(game, state, seating)).toBe(thrower);
});
