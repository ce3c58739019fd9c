import { expect, test } from "vitest";
import { refusalOf, roll, scriptedDice, sit } from "../../tests/support/moves.ts";
import { replay } from "../library.ts";
import { enterRoll, sitEveryone, startProjectorGame, throwDice, toggleSeat, undo } from "./projector-game.ts";

const pupils = ["Ana", "Ben", "Cy"].map((name) => ({ id: name, name }));
const rolled = enterRoll(startProjectorGame(pupils, {}), [4, 6]);

test("a name tapped again stands back up, until the next roll", () => {
  const twoSat = toggleSeat(toggleSeat(rolled, 0), 1);
  expect(toggleSeat(twoSat, 0).record.moves).toEqual([roll(4, 6), sit(1)]);
  expect(refusalOf(() => toggleSeat(enterRoll(twoSat, [2, 2]), 0)).code).toBe("not-standing");
});

test("one who stands back up after everyone has sat reopens the round", () => {
  const { state } = replay(toggleSeat(sitEveryone(rolled), 2).record);
  expect(state).toMatchObject({ round: 1, standing: [2], totals: [10, 10, 0] });
});

test("an undone roll comes again, after a missed sit is put right", () => {
  const skunked = throwDice(rolled, scriptedDice(roll(1, 3)));
  const mended = throwDice(toggleSeat(undo(skunked), 0), scriptedDice());
  expect(mended).toMatchObject({ undone: [], record: { moves: [roll(4, 6), sit(0), roll(1, 3)] } });
});

test("mistyped dice are replaced, and impossible ones refused", () => {
  expect(enterRoll(undo(rolled), [4, 5])).toMatchObject({ undone: [], record: { moves: [roll(4, 5)] } });
  expect(refusalOf(() => enterRoll(rolled, [7, 1])).code).toBe("bad-roll");
});
