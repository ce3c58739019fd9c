// What every game must do, under every combination of its house rules.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  fairDice,
  games,
  Match,
  makeRecord,
  parseRecord,
  replay,
  restore,
  seededRandom,
} from "../src/index.ts";
import { refusalOf } from "./support/moves.ts";

function valuesOf(spec) {
  if (spec.kind === "flag") return [false, true];
  if (spec.kind === "choice") return Object.keys(spec.options);
  if (spec.kind === "word") return [spec.default, "é", "ПРИВЕТМИРДРУ"];
  return [...new Set([spec.default, spec.min, spec.min + 1, spec.max])];
}

function ruleSetsOf(game) {
  return Object.entries(game.rules).reduce(
    (sets, [name, spec]) =>
      sets.flatMap((rules) => valuesOf(spec).map((value) => ({ ...rules, [name]: value }))),
    [{}],
  );
}

function deepFreeze(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const namesFor = (count) => Array.from({ length: count }, (_, seat) => `P${seat}`);
const seatsOf = (match) => match.players.map((_, seat) => seat);
const snapshotOf = (match) => JSON.stringify([match.save(), match.view(0)]);

/** One of the moves that rooms need, if it is legal now. Seat 0 never leaves, so someone always wins. */
function roomStep(match, random) {
  const { game, next, players, rules } = match;
  const seat = random(players.length);
  const seed = random(2 ** 31);
  const steps = [
    game.applyJoin && players.length < 10 && ((target) => target.play({ join: `P${players.length}` })),
    game.applyLeave &&
      seat > 0 &&
      !match.moves.some(({ leave }) => leave === seat) &&
      ((target) => target.play({ leave: seat })),
    next.kind === "roll" && !game.sharesRolls?.(rules) && ((target) => target.play({ skip: next.seats[0] })),
    next.kind === "decision" && ((target) => target.chooseByDefault("sit")),
    // As in a room, the roll follows at once: a saved match does not hold these marks.
    next.kind === "decision" &&
      ((target) => {
        target.chooseByDefault("stand");
        target.throwDice(fairDice(seededRandom(seed)));
      }),
  ];
  return steps[random(steps.length)];
}

/** A legal step, picked at random, that can be taken on this match and on its twins. */
function randomStep(match, random) {
  const { next } = match;
  const unusual = random(6) === 0 && roomStep(match, random);
  if (unusual) return unusual;
  const undecided = (next.seats ?? []).filter((seat) => match.actions(seat).includes("stand"));
  if (undecided.length > 0 && (next.sealed || random(4) > 0)) {
    const seat = undecided[random(undecided.length)];
    const action = random(3) === 0 ? "sit" : "stand";
    return (target) => target.choose(seat, action);
  }
  const seed = random(2 ** 31);
  return (target) => target.throwDice(fairDice(seededRandom(seed)));
}

/** Plays a whole game, calling `check` before each step with the step to come. */
function play(match, seed, check = () => {}) {
  const random = seededRandom(seed);
  while (!match.over) {
    const step = randomStep(match, random);
    check(match, step);
    step(match);
  }
  return match;
}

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
  describe.each(ruleSetsOf(game).map((rules) => [JSON.stringify(rules), rules]))("%s", (_name, rules) => {
    const fresh = (seats) => new Match(game, { rules, players: namesFor(seats) });
    const forSomeGames = (numRuns, mostSeats, property) =>
      fc.assert(
        fc.property(fc.integer({ min: game.seats.min, max: mostSeats }), fc.nat(), (seats, seed) => {
          property(fresh(seats), seed);
        }),
        { numRuns },
      );

    test("a written record replays to the same state", () => {
      forSomeGames(8, 8, (match, seed) => {
        const copy = replay(parseRecord(makeRecord(play(match, seed).record())));
        expect(copy.state).toEqual(match.state);
        expect(copy.winners).toEqual(match.winners);
        expect(match.winners.length).toBeGreaterThan(0);
      });
    });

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

    test("state is plain JSON and is never mutated", () => {
      forSomeGames(4, 8, (match, seed) => {
        play(match, seed, ({ state }) => deepFreeze(state));
        expect(throughJson(match.state)).toStrictEqual(match.state);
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

    test("every listed roll is distinct, legal and has a whole-number weight", () => {
      forSomeGames(1, 2, (match, seed) => {
        play(match, seed, ({ state, next }) => {
          if (next.kind === "lot") return;
          const rolls = game.rolls(state);
          const sound = ({ roll, weight }) =>
            Number.isInteger(weight) && weight > 0 && !game.rollFault(state, roll);
          expect(new Set(rolls.filter(sound).map(({ roll }) => String(roll))).size).toBe(rolls.length);
        });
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
