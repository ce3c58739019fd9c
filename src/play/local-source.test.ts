import fc from "fast-check";
import { expect, test } from "vitest";
import { refusalOf, roll, scriptedDice, sit } from "../../tests/support/moves.ts";
import { opponentsFor } from "../analysis/strategies/opponents.ts";
import { fairDice } from "../engine/dice.ts";
import { seededRandom } from "../engine/seeded-random.ts";
import { GAME_IDS } from "../games/catalogue.ts";
import { games } from "../games/list.ts";
import { remarksOn } from "../words/commentary.ts";
import { LocalSource, newLocalGame } from "./local-source.ts";
import { namePlayers } from "./opponents.ts";
import { withResult } from "./results.ts";

const seated = (game, computers) =>
  namePlayers(
    game,
    computers.map((computer) => ({ name: "", computer })),
  );

function sourceOf(computers, rules, ...script) {
  const chance = { dice: scriptedDice(...script), random: seededRandom(1) };
  return new LocalSource(
    games.skunk,
    newLocalGame(games.skunk, { rules, players: seated("skunk", computers) }),
    chance,
  );
}

function settle(source) {
  while (source.prompt.kind === "automatic") source.advance();
}

function logOf({ game, match, frames, opening }) {
  return frames
    .flatMap((frame, index) => remarksOn(game, match.players, frames[index - 1]?.state ?? opening, frame))
    .map(({ text }) => text);
}

test("the computer decides first, in the open, before the next roll exists", () => {
  const source = sourceOf([null, "classic"], {}, roll(4, 4));
  source.roll();
  expect(refusalOf(() => source.roll()).code).toBe("not-now");
  settle(source);
  expect([source.decided, source.prompt]).toEqual([[1], { kind: "choice", seats: [0] }]);
});

test("the computer decides again when someone sits", () => {
  const source = sourceOf([null, "classic"], { word: "GO" }, roll(2, 2), roll(6, 6), roll(2, 2));
  source.roll();
  settle(source);
  source.choose([0], "sit");
  settle(source);
  source.roll();
  settle(source);
  expect(source.decided).toEqual([1]);
  source.choose([0], "sit");
  settle(source);
  expect(source.match.totals).toEqual([8, 20]);
});

test("under seal one person needs no passing round, and their stand binds", () => {
  const source = sourceOf([null, "rolls:1"], { decisions: "sealed" }, roll(4, 4), roll(1, 2));
  source.roll();
  expect([source.decided, source.prompt.kind]).toEqual([[], "choice"]);
  source.roll();
  expect(source.match.record().moves).toEqual([roll(4, 4), sit(1), roll(1, 2)]);
});

test("under seal the device is passed from person to person, even across a save", () => {
  const before = sourceOf([null, "rolls:1", null], { decisions: "sealed" }, roll(4, 4));
  before.roll();
  before.choose([0], "sit");
  const source = new LocalSource(before.game, JSON.parse(JSON.stringify(before.save())), {
    dice: scriptedDice(),
    random: seededRandom(1),
  });
  expect([source.prompt, source.frames.length]).toEqual([{ kind: "secret", seat: 2 }, 1]);
  source.choose([2], "stand");
  expect(source.prompt).toEqual({ kind: "roll", seats: [2] });
  expect(logOf(source).slice(1)).toEqual(["Player 3 stood.", "Player 1 and Timid sat and banked 8."]);
});

test("the log holds every roll and every decision", () => {
  const source = sourceOf([null, "classic"], { word: "A" }, roll(4, 6), roll(3, 5), roll(1, 1));
  for (let press = 0; press < 3; press++) {
    source.roll();
    settle(source);
  }
  expect(logOf(source)).toEqual([
    "Rolled 4 and 6 for 10. Round score 10.",
    "You and Computer stood.",
    "Rolled 3 and 5 for 8. Round score 18.",
    "Computer sat and banked 18.",
    "You stood.",
    "Rolled 1 and 1. Double skunk! You went back to 0.",
    "Computer wins!",
  ]);
});

test.each(GAME_IDS)("any line-up finishes a game of %s, with every move put into words", (id) => {
  const seat = fc.constantFrom(null, ...opponentsFor(id).map(({ strategy }) => strategy));
  const rules =
    id === "skunk"
      ? fc.record({
          decisions: fc.constantFrom("open", "sealed"),
          dice: fc.constantFrom("shared", "individual"),
        })
      : fc.constant({});
  fc.assert(
    fc.property(
      fc.array(seat, { minLength: games[id].seats.min, maxLength: 8 }),
      rules,
      fc.nat(),
      (computers, rules, seed) => {
        const random = seededRandom(seed);
        const source = new LocalSource(
          games[id],
          newLocalGame(games[id], { rules, players: seated(id, computers) }),
          { dice: fairDice(random), random },
        );
        for (let { prompt } = source; prompt.kind !== "over"; { prompt } = source) {
          if (prompt.kind === "automatic") source.advance();
          else if (prompt.kind === "secret") source.choose([prompt.seat], random(2) ? "sit" : "stand");
          else if (prompt.kind === "choice" && random(2)) source.choose(prompt.seats.slice(-1), "sit");
          else source.roll();
        }
        expect(source.frames.map(({ move }) => move)).toEqual(source.match.record().moves);
        expect(logOf(source).length).toBeGreaterThan(source.frames.length);
        expect(logOf(source).join()).not.toMatch(/undefined|NaN/);
      },
    ),
    { numRuns: 40 },
  );
});

test("names that repeat are numbered", () => {
  expect(seated("skunk", [null, "classic", "classic"]).map(({ name }) => name)).toEqual([
    "You",
    "Computer",
    "Computer 2",
  ]);
});

test("results are kept apart by opponent and rule set", () => {
  const finished = (computer, word, ...script) => {
    const source = sourceOf([null, computer], { word }, ...script);
    source.roll();
    settle(source);
    if (source.prompt.kind === "choice") source.choose([0], "sit");
    settle(source);
    return source;
  };
  const tallies = [
    finished("classic", "A", roll(4, 4), roll(1, 2)),
    finished("classic", "a", roll(2, 2), roll(6, 6)),
    finished("classic", "A", roll(1, 2)),
    finished("classic", "B", roll(1, 2)),
    finished("rolls:1", "A", roll(3, 3)),
  ].reduce(withResult, []);
  expect(tallies.map(({ fixture, ...tally }) => [fixture.computers[0], fixture.rules.word, tally])).toEqual([
    ["rolls:1", "A", { best: 6, wins: 0, losses: 0, ties: 1 }],
    ["classic", "B", { best: 0, wins: 0, losses: 0, ties: 1 }],
    ["classic", "A", { best: 8, wins: 1, losses: 1, ties: 1 }],
  ]);
});
