// What every game must do, under every combination of its house rules.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playAtRandom, ruleSetsOf } from "../src/engine/conformance.ts";
import { checkGame, fairDice, games, Match, replay, restore, seededRandom } from "../src/index.ts";
import { refusalOf } from "./support/moves.ts";

const play = (match, seed, check) => playAtRandom(match, seededRandom(seed), (step) => check(match, step));
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const namesFor = (count) => Array.from({ length: count }, (_, seat) => `P${seat}`);
const seatsOf = (match) => match.players.map((_, seat) => seat);
const snapshotOf = (match) => JSON.stringify([match.save(), match.view(0)]);

function illegalMoves(match) {
  const { next, players } = match;
  const idle = seatsOf(match).filter((seat) => !match.actions(seat).includes("sit"));
  return [
    () => match.play({ roll: [7, 13] }),
    () => match.play({ roll: [2.5, 3] }),
    () => match.play({ sit: [] }),
    () => match.play({ sit: [0, 0] }),
    () => match.play({ sit: [0, players.length] }),
    () => match.play({ first: -1 }),
    () => match.play({ dance: true }),
    () => match.play({ join: " " }),
    () => match.play({ leave: players.length }),
    () => match.play({ skip: players.length }),
    () => match.play({ sit: [0], byDefault: [1] }),
    () => match.choose(0, "dance"),
    () => match.choose(0, "sit", match.step - 1),
    () => match.choose(0, "sit", match.step + 1),
    ...idle.slice(0, 2).map((seat) => () => match.choose(seat, "sit")),
    ...(next.kind === "lot" ? [] : [() => match.play({ first: 0 })]),
    ...(next.sealed ? [() => match.throwDice(fairDice(seededRandom(1)))] : []),
  ];
}

describe.each(Object.values(games))("$id", (game) => {
  test("it passes the shared checks", () => {
    expect(checkGame(game, { games: 2 })).toBe(2 * ruleSetsOf(game).length);
  });

  describe.each(ruleSetsOf(game).map((rules) => [JSON.stringify(rules), rules]))("%s", (_name, rules) => {
    const fresh = (seats) => new Match(game, { rules, players: namesFor(seats) });
    const forSomeGames = (numRuns, mostSeats, property) =>
      fc.assert(
        fc.property(fc.integer({ min: game.seats.min, max: mostSeats }), fc.nat(), (seats, seed) => {
          property(fresh(seats), seed);
        }),
        { numRuns },
      );

    test("a game saved and restored at every step matches its twin", () => {
      forSomeGames(2, 3, (match, seed) => {
        let twin = fresh(match.players.length);
        play(match, seed, (_, step) => {
          twin = restore(throughJson(twin.save()));
          expect(snapshotOf(twin)).toBe(snapshotOf(match));
          step(twin);
        });
        expect(twin.state).toEqual(match.state);
      });
    });

    test("a refused move changes nothing", () => {
      forSomeGames(2, 3, (match, seed) => {
        const check = () => {
          const before = snapshotOf(match);
          for (const attempt of illegalMoves(match)) expect(refusalOf(attempt).name).toBe("Refusal");
          expect(snapshotOf(match)).toBe(before);
        };
        play(match, seed, check);
        check();
      });
    });

    test("no view or record shows a choice that has yet to take effect", () => {
      forSomeGames(2, 4, (match, seed) => {
        play(match, seed, () => {
          const { record, choices } = match.save();
          if (!match.next.sealed) return expect(choices.every(([, action]) => action === "stand")).toBe(true);
          for (const viewer of [undefined, ...seatsOf(match)]) {
            const flip = ([seat, action]) => [
              seat,
              seat === viewer ? action : { sit: "stand", stand: "sit" }[action],
            ];
            const opposite = restore({ record, choices: choices.map(flip) });
            expect(JSON.stringify([opposite.view(viewer), opposite.record()])).toBe(
              JSON.stringify([match.view(viewer), record]),
            );
          }
        });
      });
    });

    test("no roll is listed twice, and someone always wins", () => {
      forSomeGames(2, 8, (match, seed) => {
        play(match, seed, ({ state }) => {
          const rolls = game.rolls(state).map(({ roll }) => String(roll));
          expect(new Set(rolls).size).toBe(rolls.length);
        });
        expect(match.winners.length).toBeGreaterThan(0);
      });
    });

    test("the largest table finishes a game that replays", () => {
      const match = fresh(game.seats.max);
      const random = seededRandom(game.seats.max);
      while (!match.over) {
        const sitters = match.next.kind === "decision" ? match.next.seats.filter(() => random(3) === 0) : [];
        if (sitters.length > 0) match.play({ sit: sitters });
        else if (match.next.sealed) for (const seat of match.next.seats) match.choose(seat, "stand");
        else match.throwDice(fairDice(random));
      }
      expect(replay(match.record()).totals).toEqual(match.totals);
    });
  });
});
