import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fixture } from "../../../tests/release/fixtures.ts";
import { KeptRooms, MAX_KEPT_ROOMS } from "./kept-rooms.ts";

let stored = {};
beforeEach(() => {
  stored = {};
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored[key],
    setItem: (key, text) => Object.assign(stored, { [key]: text }),
  });
});
afterEach(() => vi.unstubAllGlobals());

const seat = (token) => ({
  code: "CDFHJK",
  token,
  receipts: { hashes: {}, sent: [] },
  name: "Ana",
  usedAt: 1,
});
const tokensKept = () => new KeptRooms("player").all.map(({ token }) => token);

test.each(["host", "player"])("the %s's room that the release stored becomes the first, whole", (role) => {
  stored = { ...fixture("browser.json").stored };
  const ticket = JSON.parse(stored[`one-more-roll/room/${role}`]).data;
  new KeptRooms(role).keep(seat("second"));
  expect(new KeptRooms(role).all).toEqual([seat("second"), { ...ticket, name: "", usedAt: null }]);
});

test("one tab neither drops nor brings back another's seats", () => {
  const [one, other] = [new KeptRooms("player"), new KeptRooms("player")];
  one.keep(seat("a"));
  other.keep(seat("b"));
  one.keep(seat("a"));
  expect(tokensKept()).toEqual(["a", "b"]);
  other.forget("b");
  one.keep(seat("c"));
  expect(tokensKept()).toEqual(["c", "a"]);
});

test("past the limit, the room that has gone longest unused gives way", () => {
  const rooms = new KeptRooms("player");
  for (let count = 0; count < MAX_KEPT_ROOMS; count++) rooms.keep(seat(String(count)));
  rooms.keep(seat("0"));
  rooms.keep(seat("new"));
  expect(tokensKept()).toHaveLength(MAX_KEPT_ROOMS);
  expect(tokensKept()).toContain("0");
  expect(tokensKept()).not.toContain("1");
});
