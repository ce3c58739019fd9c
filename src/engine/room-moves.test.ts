import { expect, test } from "vitest";
import { first, recordOf, refusalOf, roll, scriptedDice, sit } from "../../tests/support/moves.ts";
import { replay } from "../library.ts";

const played = (moves, options) => replay(recordOf(moves, options));
const SEALED = { rules: { decisions: "sealed" }, players: ["Ana", "Ben", "Cy"] };

test("a late arrival plays from the next round, with 0", () => {
  const match = played([roll(4, 6), { join: "Cy" }]);
  expect([match.players, match.next.seats]).toEqual([
    ["Ana", "Ben", "Cy"],
    [0, 1],
  ]);
  match.play(sit(0, 1));
  expect([match.totals, match.next.seats]).toEqual([
    [10, 10, 0],
    [0, 1, 2],
  ]);
  expect(match.record().players).toEqual(["Ana", "Ben"]);
});

test("an arrival before a round's first roll plays that round", () => {
  expect(played([roll(1, 2), { join: "Cy" }]).next.seats).toEqual([0, 1, 2]);
});

test("neither a leaver nor someone who came too late to play can win", () => {
  const rules = { word: "A" };
  expect(played([roll(6, 6), sit(0), { leave: 0 }, roll(1, 2)], { rules }).winners).toEqual([1]);
  expect(played([roll(6, 6), { join: "Cy" }, roll(1, 2)], { rules }).winners).toEqual([0, 1]);
});

test("when the last to decide leaves, the sealed choices are shown", () => {
  const match = played([roll(4, 6)], SEALED);
  match.choose(0, "sit");
  match.choose(1, "stand");
  match.play({ leave: 2 });
  expect(match.moves.slice(1)).toEqual([{ leave: 2 }, sit(0)]);
});

test.each([
  ["sit", [{ sit: [0, 2], byDefault: [2] }, roll(2, 2)]],
  ["stand", [sit(0), { roll: [2, 2], byDefault: [2] }]],
])("a %s by default is marked on its move", (action, moves) => {
  const match = played([roll(4, 6)], SEALED);
  match.choose(0, "sit");
  match.choose(1, "stand");
  match.chooseByDefault(action);
  match.throwDice(scriptedDice(roll(2, 2)));
  expect(replay(match.record()).moves.slice(1)).toEqual(moves);
});

test("a skipped turn scores nothing, and counts as a last turn", () => {
  const options = { game: "skunk-1953", rules: { goal: 20, boxRules: true } };
  const match = played([first(1), { skip: 1 }, roll(6, 6), roll(6, 6), sit(0), { skip: 1 }], options);
  expect([match.totals, match.winners]).toEqual([[24, 0], [0]]);
});

test.each([
  ["skunk", [{ skip: 0 }], "not-now"],
  ["skunk", [{ leave: 0 }, { leave: 0 }], "bad-move"],
  ["skunk", [{ leave: 2 }], "bad-seat"],
  ["skunk", [{ join: "" }], "bad-players"],
  ["skunk", [roll(4, 6), { sit: [0], byDefault: [1] }], "bad-move"],
  ["skunk", [roll(4, 6), sit(0), { roll: [2, 2], byDefault: [0] }], "bad-move"],
  ["skunk-1953", [first(0), { skip: 1 }], "not-standing"],
  ["skunk-1953", [first(0), roll(4, 6), { skip: 0 }], "not-now"],
  ["skip-bo", [first(0), { join: "Cy" }], "bad-move"],
  ["skip-bo", [first(0), { leave: 0 }], "bad-move"],
])("%s refuses %j", (game, moves, code) => {
  expect(refusalOf(() => played(moves, { game })).code).toBe(code);
});
