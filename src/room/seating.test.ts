import { expect, test } from "vitest";
import { findGame } from "../games/catalogue.ts";
import { SEATING_VERSION } from "./entries.ts";
import { applyEntry, openRoom } from "./room.ts";

function roomOf(game, rules, seating) {
  const opening = {
    type: "open",
    format: 1,
    at: 0,
    code: "CODE",
    hostHash: "host",
    secret: "s",
    settings: {},
  };
  const room = openRoom({ ...opening, game, rules }, findGame);
  const command = (by, fields) => applyEntry(room, { type: "command", by, id: "", at: 0, command: fields });
  return {
    match: () => room.games.at(-1).match,
    leave: ({ id }) => command(id, { type: "leave" }),
    start: (setup) =>
      command("host", { type: "start", game: room.games.length, value: "", nextSecret: "s", setup, seating }),
    join(name) {
      applyEntry(room, { type: "join", at: 0, tokenHash: name, name, nickname: `N${name}`, value: "" });
      return room.members.withToken(name);
    },
  };
}

// A log whose `start` names no version must replay as it was played.
test.each([
  { seating: SEATING_VERSION, seat: 8 },
  { seating: undefined, seat: null },
])("under seating rules $seating, a newcomer after seven leavers gets seat $seat", ({ seating, seat }) => {
  const room = roomOf("skunk", { decisions: "open" }, seating);
  room.join("Ana");
  room.start();
  for (let count = 0; count < 7; count++) room.leave(room.join(`Leaver ${count}`));
  expect(room.join("Ben").seat).toBe(seat);
});

test("leavers make room for no more than eight at once", () => {
  const room = roomOf("skunk", { decisions: "open" }, SEATING_VERSION);
  const first = room.join("Ana");
  room.start();
  for (let count = 0; count < 7; count++) room.join(`Pupil ${count}`);
  room.leave(first);
  expect(room.join("Ben").seat).toBe(8);
  expect(() => room.join("Cy")).toThrow("it holds 8 players");
});

test.each([
  { seating: SEATING_VERSION, chips: [49, 51] },
  { seating: undefined, chips: [50, 50] },
])(
  "under seating rules $seating, the game after an abandoned one opens with $chips",
  ({ seating, chips }) => {
    const boxed = { game: "skunk-1953", rules: { goal: 20 } };
    const room = roomOf(boxed.game, boxed.rules, seating);
    room.join("Ana");
    room.join("Ben");
    room.start();
    if (room.match().next.seats[0] === 1) room.match().play({ skip: 1 });
    for (const move of [{ roll: [1, 3] }, { roll: [6, 6] }, { roll: [6, 6] }, { sit: [1] }])
      room.match().play(move);
    room.start();
    expect(room.match().chips).toEqual([49, 51]);

    room.match().play({ roll: [1, 1] });
    room.start({ ...boxed, rules: { goal: 30 } });
    expect(room.match().chips).toEqual(chips);
    room.start({ game: "skip-bo", rules: {} });
    room.start(boxed);
    expect(room.match().chips).toEqual(chips);
  },
);
