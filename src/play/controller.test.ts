import { describe, expect, test } from "vitest";
import { watchedController } from "../../tests/support/controller.ts";
import { roll, scriptedDice, sit } from "../../tests/support/moves.ts";
import { Match } from "../engine/match.ts";
import { seededRandom } from "../engine/seeded-random.ts";
import { games } from "../games/list.ts";
import { playersOf } from "./history.ts";
import { LocalSource, newLocalGame } from "./local-source.ts";
import { RemoteSource } from "./remote-source.ts";

const names = ["Ana", "Ben"];
const pressRoll = (source) => source.roll();
const pressSit = (source) => source.choose([0], "sit");

describe("over this device", () => {
  function playing(opponent, script, options) {
    const saved = newLocalGame(games.skunk, { rules: {}, players: playersOf(names, [null, opponent]) });
    const source = new LocalSource(games.skunk, saved, {
      dice: scriptedDice(...script),
      random: seededRandom(1),
    });
    const screen = watchedController(source, options);
    screen.controller.start();
    screen.forget();
    return { ...screen, source };
  }

  test("a roll is saved before it is shown, and the computer answers before the person is asked", async () => {
    const { controller, seen, endPauses } = playing("classic", [roll(4, 4)]);
    controller.act(pressRoll);
    await endPauses();
    expect((await seen()).join(", ")).toBe(
      "save, 0 tumbling, pause tumble, 1, 1 automatic, pause think, save, 1 choice",
    );
    expect(controller.shown.decided).toEqual([1]);
  });

  test("a second tap while the dice are in the air counts for nothing", async () => {
    const { controller, source, endPauses } = playing(null, [roll(4, 4), roll(1, 1)]);
    controller.act(pressRoll);
    controller.act(pressRoll);
    controller.act(pressSit);
    await endPauses();
    expect(source.match.moves).toEqual([roll(4, 4)]);
  });

  test("nothing can be played before the start", () => {
    const { source } = playing(null, [roll(4, 4)]);
    const { controller } = watchedController(source);
    controller.act(pressRoll);
    expect([controller.shown.prompt, source.match.moves]).toEqual([null, []]);
  });

  test("skip plays the computer's rolls out, and stop leaves them unplayed", async () => {
    for (const [press, moves] of [
      ["skip", 5],
      ["stop", 2],
    ]) {
      const { controller, source, endPauses, seen } = playing("rolls:3", [
        roll(2, 2),
        roll(2, 2),
        roll(2, 2),
      ]);
      controller.act(pressRoll);
      await endPauses();
      controller.act(pressSit);
      await seen();
      controller[press]();
      await seen();
      expect(source.match.moves.length).toBe(moves);
    }
  });

  test("a move that is taken back leaves the screen at once, and an undone roll tumbles again", async () => {
    const { controller, source, seen, endPauses } = playing(null, [roll(4, 4)]);
    controller.act(pressRoll);
    await endPauses();
    await seen();
    controller.act(() => source.undo());
    expect(await seen()).toEqual(["save", "0 roll"]);
    controller.act(pressRoll);
    expect([await seen(), source.match.moves]).toEqual([
      ["save", "0 tumbling", "pause tumble"],
      [roll(4, 4)],
    ]);
  });

  test("a failure while moves are shown is reported", async () => {
    const onMove = () => {
      throw new Error("No speaker.");
    };
    const { controller, seen, endPauses } = playing(null, [roll(4, 4)], { onMove });
    controller.act(pressRoll);
    await endPauses();
    expect(await seen()).toContain("error: No speaker.");
  });
});

describe("over a server", () => {
  function inRoom({ rules = {}, view = {}, actions = ["stand", "sit"] } = {}) {
    const match = new Match(games.skunk, { players: names, rules });
    match.play(roll(4, 4));
    const [sent, failures, listeners] = [[], [], new Set()];
    const send = (move) => {
      room.actions = [];
      return new Promise((_resolve, reject) => sent.push({ move, reject }));
    };
    const room = {
      view: { gameNumber: 1, ranked: false, over: false, seat: 0, decided: [], ...view },
      actions,
      history: match,
      roll: () => send("roll"),
      choose: send,
      onChange(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
    };
    const source = new RemoteSource(games.skunk, room, {
      players: () => playersOf(names),
      onFailure: (error) => failures.push(error),
    });
    const screen = watchedController(source);
    screen.controller.start();
    screen.forget();
    function update(changes = {}) {
      Object.assign(room, changes);
      for (const listener of listeners) listener();
    }
    return { ...screen, match, room, sent, failures, update };
  }

  const all = ["stand", "sit", "roll"];
  test.each([
    ["a player under shared dice", {}, { kind: "answer", seat: 0, stands: false }],
    [
      "a player who has said that they stand",
      { actions: ["sit"] },
      { kind: "answer", seat: 0, stands: true },
    ],
    ["a host who plays too", { actions: all }, { kind: "answer", seat: 0, stands: false }],
    ["a host with no seat", { actions: ["roll"], view: { seat: null } }, { kind: "waiting" }],
    [
      "a player with their own dice",
      { actions: all, rules: { dice: "individual" } },
      { kind: "choice", seats: [0] },
    ],
    ["a ranked player", { actions: all, view: { ranked: true } }, { kind: "choice", seats: [0] }],
    [
      "a ranked player who must roll",
      { actions: ["roll"], view: { ranked: true } },
      { kind: "roll", seats: [0] },
    ],
  ])("the prompt for %s", (_who, room, prompt) => {
    expect(inRoom(room).controller.shown.prompt).toEqual(prompt);
  });

  test("a sit is sent, and shows only when the server's update brings it", async () => {
    const { controller, match, sent, seen, update } = inRoom();
    controller.act(pressSit);
    expect([sent.map(({ move }) => move), await seen()]).toEqual([["sit"], ["save", "1 waiting"]]);
    match.play(sit(0));
    update();
    expect(await seen()).toEqual(["save", "2", "2 waiting"]);
  });

  test("a refused move is reported, and the player is asked again", async () => {
    const { controller, sent, failures, seen, update } = inRoom();
    controller.act(pressSit);
    sent[0].reject("too late");
    update({ actions: ["stand", "sit"] });
    await seen();
    expect([failures, controller.shown.prompt.kind]).toEqual([["too late"], "answer"]);
  });

  test("the room's next game does not reach this game's screen", async () => {
    const { room, seen, update } = inRoom();
    update({ view: { ...room.view, gameNumber: 2 }, history: new Match(games.skunk, { players: names }) });
    expect(await seen()).toEqual([]);
  });
});
