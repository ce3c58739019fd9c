import { expect, test } from "vitest";
import { recordOf, refusalOf, roll, sit } from "../../tests/support/moves.ts";
import { checkClassFileSize, makeClassFile, parseClassFile } from "./class-file.ts";

const record = recordOf([roll(4, 4), sit(0)], { players: ["Zoë"], rules: { word: "A" } });
const game = { record, pupilIds: ["1"], undone: [[2, 3]] };
const zoe = { id: "1", name: "Zoë", absent: false };
const sevenB = { name: "7B", pupils: [zoe, { id: "2", name: "محمد", absent: true }], games: [game] };
const withGame = (changes) => ({ games: [{ ...game, ...changes }] });

test("a class comes out of its file as it went in, without the rooms of its device", () => {
  const text = makeClassFile({ ...sevenB, id: "3", rooms: [{ code: "CDFHJ", lastGame: 0 }] });
  expect(JSON.parse(text)).toEqual({ kind: "one-more-roll class", format: 1, ...sevenB });
  expect(parseClassFile(text)).toEqual(sevenB);
});

test.each([
  ["a list of names", "Ana\nBen", "not a class file"],
  ["a game record", JSON.stringify(record), "not a class file"],
  ["half a file", makeClassFile(sevenB).slice(0, 80), "not a class file"],
  ["a later format", makeClassFile(sevenB).replace('"format":1', '"format":2'), "newer version"],
])("%s is refused", (_case, text, reason) => {
  expect(refusalOf(() => parseClassFile(text)).message).toContain(reason);
});

test.each([
  ["no name", { name: " " }, "name"],
  ["a pupil twice", { pupils: [zoe, zoe] }, "pupils"],
  [
    "too many pupils",
    { pupils: Array.from({ length: 1001 }, (_, n) => ({ ...zoe, id: `${n}`, name: `P${n}` })) },
    "pupils",
  ],
  ["an id too large to count on from", { pupils: [{ ...zoe, id: "9".repeat(30) }] }, "pupils"],
  ["too many games", { games: Array(21).fill(game) }, "games"],
  ["an illegal move", withGame({ record: { ...record, moves: [sit(0)] } }), "games.0.record"],
  ["a seat with no pupil", withGame({ pupilIds: [] }), "games.0"],
  ["an impossible die", withGame({ undone: [[7, 1]] }), "games.0.undone.0.0"],
  ["an impossible total", withGame({ pupilIds: [], totals: [1e9] }), "games.0.totals.0"],
  [
    "a rule that the projector lacks",
    withGame({ record: { ...record, rules: { dice: "individual" } } }),
    "games.0",
  ],
])("a file with %s is refused, and the place is named", (_case, changes, field) => {
  expect(refusalOf(() => parseClassFile(makeClassFile({ ...sevenB, ...changes }))).figures).toEqual({
    field,
  });
});

test("a file over 5 MB is refused before it is read", () => {
  expect(refusalOf(() => checkClassFileSize(5_000_001)).code).toBe("too-large");
});
