// The playback of moves, as a screen meets it through the controller.
import { expect, test } from "vitest";
import { watchedController } from "../../tests/support/controller.ts";
import { roll, sit } from "../../tests/support/moves.ts";
import { Match } from "../engine/match.ts";
import { games } from "../games/list.ts";

/** A game whose moves arrive from elsewhere. */
function watching(rules = {}, earlier = []) {
  const match = new Match(games.skunk, { players: ["Ana", "Ben"], rules });
  for (const move of earlier) match.play(move);
  const listeners = new Set();
  const screen = watchedController({
    game: match.game,
    frames: match.frames,
    decided: [],
    get prompt() {
      return { kind: match.over ? "over" : "waiting" };
    },
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  });
  screen.controller.start();
  screen.forget();
  function arrive(...moves) {
    for (const move of moves) match.play(move);
    for (const listener of listeners) listener();
  }
  return { ...screen, arrive };
}

test("a result is never shown before its dice have landed", async () => {
  const { arrive, seen, endPause } = watching();
  arrive(roll(1, 1));
  expect(await seen()).toEqual(["save", "0 tumbling", "pause tumble"]);
  await endPause();
  expect(await seen()).toEqual(["1", "1 waiting"]);
});

test("moves made before the screen opened are not played again", () => {
  expect(watching({}, [roll(4, 4), sit(0)]).controller.shown).toMatchObject({ moment: 2, tumbling: false });
});

test("moves that arrive together are shown one at a time, and only dice tumble", async () => {
  const { arrive, seen, endPauses } = watching();
  arrive(roll(4, 4), sit(0), roll(2, 2));
  await endPauses();
  expect((await seen()).join(", ")).toBe(
    "save, 0 tumbling, pause tumble, 1, pause rest, 2, pause rest, 2 tumbling, pause tumble, 3, 3 waiting",
  );
});

test("a move that arrives during another's tumble is saved at once, and waits its turn", async () => {
  const { arrive, seen, endPauses } = watching();
  arrive(roll(4, 4));
  await seen();
  arrive(sit(0));
  expect(await seen()).toEqual(["save"]);
  await endPauses();
  expect(await seen()).toEqual(["1", "pause rest", "2", "2 waiting"]);
});

test("skip ends the present pause and leaves out the rest, but not those of later moves", async () => {
  const { arrive, seen, controller } = watching();
  arrive(roll(4, 4), roll(2, 2));
  await seen();
  controller.skip();
  expect(await seen()).toEqual(["1", "2", "2 waiting"]);
  controller.skip();
  arrive(roll(3, 3));
  expect(await seen()).toContain("pause tumble");
});

test("skip keeps the pause before the game's result", async () => {
  const { arrive, seen, controller, endPauses } = watching({ word: "A" });
  arrive(roll(4, 4), roll(1, 2));
  await seen();
  controller.skip();
  expect(await seen()).toEqual(["1", "2", "pause rest"]);
  await endPauses();
  expect(await seen()).toEqual(["2 over"]);
});

test.each([
  [12, { moment: 0, tumbling: true }],
  [13, { moment: 13, prompt: { kind: "waiting" } }],
])("only a screen that is far behind jumps to the present: %i moves", async (count, shown) => {
  const { arrive, seen, controller } = watching();
  arrive(...Array(count).fill(roll(2, 2)));
  await seen();
  expect(controller.shown).toMatchObject(shown);
});

test("once stopped, nothing more is shown or saved", async () => {
  const { arrive, seen, controller, endPauses } = watching();
  arrive(roll(4, 4));
  await seen();
  controller.stop();
  arrive(sit(0));
  await endPauses();
  expect(await seen()).toEqual([]);
});
