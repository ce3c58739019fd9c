import { expect, test } from "vitest";
import { recordOf, roll, sit } from "../../tests/support/moves.ts";
import { makeClassFile, parseClassFile } from "./class-file.ts";
import { relist } from "./class-list.ts";
import { progressOf } from "./debrief.ts";
import { debriefCsv } from "./debrief-csv.ts";
import { namesToList, roomDebrief, withRoom, withRoomGame } from "./room-games.ts";
import { identify, newClass, projectorGames } from "./school-class.ts";

const NAMES = ["Ana Lopez", "Sam Li", "Sam Khan"];
const game = (number, code = "ROOM2") => ({ code, number });

/** A one-round game in which everyone sits on this roll. The computer is called Expert. */
function played(players, dice = [4, 4]) {
  return {
    record: recordOf([roll(...dice), sit(...players.keys())], { players, rules: { word: "A" } }),
    seats: players.map((name, id) => ({ id, name, person: name !== "Expert" })),
  };
}

const onProjector = { record: played(NAMES, [2, 3]).record, pupilIds: ["1", "2", "3"], undone: [] };
const sevenB = withRoom(
  { ...newClass([]), name: "7B", pupils: relist([], NAMES), games: [onProjector] },
  "ROOM2",
);

function changes(owner, room, { seats }, hideOthers = false) {
  const debrief = roomDebrief(owner, room, { shown: seats, hideOthers });
  return progressOf(debrief).map(({ now, before }) => `${now.name} ${before.total} → ${now.total}`);
}

test.each([
  ["whole names", ["sam khan", "Ana Lopez"], ["3", "1"]],
  ["part of only one name", ["Ana", "Khan"], ["1", "3"]],
  ["part of two names", ["Sam"], ["ROOM2-0"]],
  ["part of a name that another has whole", ["Ana", "Ana Lopez"], ["ROOM2-0", "1"]],
  ["one name twice, after leaving twice", ["Ana Lopez", "Ana Lopez"], ["ROOM2-0", "1"]],
  ["two parts of one name", ["Ana", "Lopez"], ["ROOM2-0", "ROOM2-1"]],
  ["a visitor and a computer", ["Zed", "Expert"], ["ROOM2-0", null]],
])("players are known by %s", (_case, players, pupilIds) => {
  expect(withRoomGame(sevenB, game(1), played(players)).games[0].pupilIds).toEqual(pupilIds);
});

test("a room's game is compared with the projector's, and a visitor only within the room", () => {
  const first = played(["Zed", "Sam Li"]);
  const second = played(["Zed", "Sam Li"], [6, 6]);
  const once = withRoomGame(sevenB, game(1), first);
  const twice = withRoomGame(once, game(2), second);
  expect(changes(twice, game(1), first)).toEqual(["Sam Li 5 → 8"]);
  expect(changes(twice, game(2), second)).toEqual(["Zed 8 → 12", "Sam Li 8 → 12"]);
  const nextWeek = withRoomGame(withRoom(twice, "ROOM3"), game(1, "ROOM3"), first);
  expect(changes(nextWeek, game(1, "ROOM3"), first)).toEqual(["Sam Li 12 → 8"]);
  expect(projectorGames(nextWeek)).toEqual([onProjector]);
  expect(identify(nextWeek, ["Zed"])).toEqual([{ id: "4", name: "Zed", absent: false }]);
});

test.each([
  ["Annie", "Ana Lopez", "1"],
  ["Ana Lopez", "Zed", "ROOM2-0"],
  ["Ana Lopez", "Player 1", "1"],
  ["Ana Lopez", "Plucky Otter", "1"],
])("a game is kept once, and when %s becomes %s the seat is %s's", (before, after, id) => {
  const { games } = withRoomGame(withRoomGame(sevenB, game(1), played([before])), game(1), played([after]));
  expect(games.map(({ pupilIds }) => pupilIds[0])).toEqual([id, "1"]);
});

test("a game that has made way for later ones is not added again", () => {
  const numbers = Array.from({ length: 21 }, (_, index) => index + 1);
  const full = numbers.reduce((owner, number) => withRoomGame(owner, game(number), played(["Zed"])), sevenB);
  expect(full.games).toHaveLength(20);
  expect(withRoomGame(full, game(1), played(["Zed"]))).toBe(full);
});

test("with names hidden, a debrief names nobody, not even from the game before", () => {
  const owner = withRoomGame(sevenB, game(1), played(["Sam Li"]));
  const hidden = played(["Player 1"]);
  expect(changes(owner, game(1), hidden, true)).toEqual(["Player 1 5 → 8"]);
  const csv = debriefCsv(roomDebrief(owner, game(1), { shown: hidden.seats, hideOthers: true }));
  expect(csv).not.toMatch(/Ana|Sam/);
});

test("absentees are not listed, and a name too long for a room is still its pupil's", () => {
  const pupils = relist([], ["Ben", "Maria ".repeat(8).trim()]).map((pupil) => ({
    ...pupil,
    absent: pupil.name === "Ben",
  }));
  const names = namesToList({ ...sevenB, pupils });
  expect(names.map(({ length }) => length)).toEqual([40]);
  expect(withRoomGame({ ...sevenB, pupils }, game(1), played(names)).games[0].pupilIds).toEqual(["2"]);
});

test("a game with a late arrival, a visitor and a computer goes through a class file", () => {
  const { seats } = played(["Zed", "Expert", "Ana Lopez"]);
  const moves = [roll(4, 4), { join: "Ana Lopez" }, sit(0, 1), roll(3, 3), sit(0, 1, 2)];
  const record = recordOf(moves, { players: ["Zed", "Expert"], rules: { word: "GO", decisions: "sealed" } });
  const owner = withRoomGame(sevenB, game(1), { record, seats });
  expect(parseClassFile(makeClassFile(owner)).games).toEqual(owner.games);
  const { latest } = roomDebrief(owner, game(1), { shown: seats, hideOthers: false });
  expect(latest.pupils.map(({ id, total }) => [id, total])).toEqual([
    ["ROOM2-0", 14],
    ["1", 6],
  ]);
});
