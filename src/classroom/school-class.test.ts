import { describe, expect, test } from "vitest";
import { recordOf, roll, sit } from "../../tests/support/moves.ts";
import { relist } from "./class-list.ts";
import { progressOf } from "./debrief.ts";
import { findNames, shortNames } from "./names.ts";
import { gamesToDebrief, identify, newClass, startGame, summariseFor, withClass } from "./school-class.ts";
import { sortIntoClasses } from "./sort-into-classes.ts";

/** Sets up the first class's list as the setup screen does, and plays these moves. */
function play([playing = newClass([])], names, moves, { absent = [], rules = { word: "A" } } = {}) {
  const pupils = identify(playing, names).map((pupil) => ({ ...pupil, absent: absent.includes(pupil.name) }));
  const started = startGame({ ...playing, pupils }, rules);
  const [game, ...earlier] = started.games;
  return [{ ...started, games: [{ ...game, record: { ...game.record, moves } }, ...earlier] }];
}

function changesIn([playing]) {
  const { latest, previous } = gamesToDebrief(playing);
  return progressOf({
    latest: summariseFor(playing, latest),
    previous: previous && summariseFor(playing, previous),
  }).map(({ now, before }) => `${now.name} ${before.total} → ${now.total}`);
}

const SKUNKED = [roll(1, 2)];

describe("an edited list", () => {
  const known = relist([], ["Ana Lopez", "Jon", "Zoe"]).map((pupil) => ({
    ...pupil,
    absent: pupil.name === "Jon",
  }));

  test.each([
    ["a pupil added", ["Dee", "Ana Lopez", "Jon", "Zoe"], "4 1 2 3"],
    ["a new order", ["Zoe", "Jon", "Ana Lopez"], "3 2 1"],
    ["names swapped and accents added", ["Zoë", "Lopez Ana"], "3 1"],
    ["corrections", ["Ana Lopes", "John", "Zoe Park"], "1 2 3"],
    ["a pupil replaced", ["Ana Lopez", "Xi", "Zoe"], "1 4 3"],
  ])("keeps ids and absence through %s", (_edit, names, ids) => {
    const pupils = relist(known, names);
    expect(pupils.map(({ id }) => id).join(" ")).toBe(ids);
    for (const { id, absent } of pupils) expect(absent).toBe(id === "2");
  });
});

describe("a class", () => {
  const names = ["Sam", "Sam 2", "Ana"];
  const once = play([], names, [roll(4, 4), sit(0), roll(6, 6), sit(1, 2)]);

  test("compares the second Sam with himself when the first is away, or has left", () => {
    const moves = [roll(5, 5), sit(0, 1)];
    const expected = ["Sam 2 20 → 10", "Ana 20 → 10"];
    expect(changesIn(play(once, names, moves, { absent: ["Sam"] }))).toEqual(expected);
    expect(changesIn(play(once, names.slice(1), moves))).toEqual(expected);
  });

  test("gets a name of its own, and no number of others pushes it out", () => {
    const wanted = ["", "7B", "7b", ...Array(50).fill("8A")];
    const classes = wanted.reduce((kept, name) => withClass(kept, { ...newClass(kept), name }), []);
    expect(classes).toHaveLength(53);
    expect(classes.slice(0, 3).map(({ name }) => name)).toEqual(["Class 1", "7B", "7b 2"]);
    expect(withClass(classes, classes[1]).at(-1).name).toBe("7B");
  });

  test("is debriefed on its last finished game, against the last with the same rules", () => {
    const longer = play(once, names, [...SKUNKED, ...SKUNKED], { rules: { word: "GO" } });
    expect(changesIn(longer)).toEqual([]);
    expect(changesIn(play(play(longer, names, SKUNKED), names, [roll(2, 2)]))).toContain("Sam 8 → 0");
  });
});

describe("a lesson in the first storage format", () => {
  const game = (players, moves, rest) => ({
    record: recordOf(moves, { players, rules: { word: "A" } }),
    undone: [],
    ...rest,
  });
  const anaAndBen = game(["Ana", "Ben"], [roll(3, 3), sit(0, 1)]);

  test("keeps every game, each with its own class", () => {
    const lesson = {
      names: ["Sam", "Sam", "Ana"],
      absent: [0],
      game: game(["Sam", "Ana"], [roll(5, 5), sit(0, 1)], { undone: [[2, 2]] }),
      earlier: [
        game(["Xi", "Yan"], SKUNKED),
        game(["Sam", "Sam 2", "Ana"], [roll(4, 4), sit(0), roll(6, 6), sit(1, 2)]),
        game(["The class"], SKUNKED, { totals: [8, 9] }),
      ],
    };
    const classes = sortIntoClasses(lesson);
    const [other, own, unlisted] = lesson.earlier;
    expect(classes.map(({ games }) => games)).toMatchObject([[lesson.game, own], [other], [unlisted]]);
    expect(classes[0].pupils.map(({ absent }) => absent)).toEqual([true, false, false]);
    expect(changesIn(classes)).toEqual(["Sam 2 20 → 10", "Ana 20 → 10"]);
  });

  test("does not guess which of two Sams played alone", () => {
    const earlier = [game(["Sam", "Ana"], [roll(5, 5), sit(0, 1)])];
    const lesson = {
      names: ["Sam", "Sam", "Ana"],
      absent: [],
      game: game(["Sam", "Sam 2", "Ana"], SKUNKED),
      earlier,
    };
    expect(changesIn(sortIntoClasses(lesson))).toEqual(["Ana 10 → 0"]);
  });

  test("keeps both the list and the game when Undo had gone back to another class", () => {
    const classes = sortIntoClasses({
      names: ["Xi", "Yan", "Zed"],
      absent: [],
      game: anaAndBen,
      earlier: [],
    });
    expect(classes.map(({ games }) => games)).toMatchObject([[game(["Xi", "Yan", "Zed"], [])], [anaAndBen]]);
  });
});

test.each([
  ["sam", ["Sam"]],
  ["samu", ["Samuel"]],
  ["sa", ["Samuel", "Sam", "Sam 2"]],
  ["Lopez", ["Ana López"]],
  ["ana l", ["Ana López"]],
  ["jones", ["Mo Smith-Jones"]],
  ["pez", []],
])("typing %s finds %j", (typed, found) => {
  const names = ["Samuel", "Sam", "Sam 2", "Ana López", "Mo Smith-Jones"];
  expect(findNames(names, typed).map((place) => names[place])).toEqual(found);
});

test("names are shortened only as far as tells them apart", () => {
  expect(
    shortNames(["Jack Li", "Mohammed Ali", "Mohammed Khan", "Jo King", "Jo Kay", "Jo", "Player 4"]),
  ).toEqual(["Jack", "Mohammed A", "Mohammed K", "Jo King", "Jo Kay", "Jo", "Player 4"]);
});
