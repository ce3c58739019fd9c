import fc from "fast-check";
import { expect, test } from "vitest";
import { fairDice } from "../engine/dice.ts";
import { Match } from "../engine/match.ts";
import { seededRandom } from "../engine/seeded-random.ts";
import { situationOf } from "../engine/strategy.ts";
import { parseStrategy } from "../library.ts";
import { games } from "./list.ts";

function choice(id, position, rules = {}) {
  const state = {
    ...new Match(games[id], { rules, players: ["A", "B"] }).state,
    first: 0,
    rolls: 1,
    ...position,
  };
  return parseStrategy("classic", games[id])(situationOf(games[id], state, 0, undefined));
}

test.each([
  ["rolls on with little at stake", "skip-bo", { turnScore: 2, square: 3, cup: 3 }, "stand"],
  ["stops with a lot at stake", "skip-bo", { turnScore: 9, square: 10 }, "sit"],
  [
    "rolls for the win when level on a last turn",
    "skip-bo",
    { totals: [43, 52], finisher: 1, turnScore: 9, square: 10 },
    "stand",
  ],
  [
    "banks a win in a play-off",
    "skip-bo",
    { totals: [74, 74], playOff: true, turnScore: 1, square: 2 },
    "sit",
  ],
  ["rolls on below the break-even score", "skunk-1953", { turnScore: 18 }, "stand"],
  ["stops above it", "skunk-1953", { turnScore: 19 }, "sit"],
  ["pushes on when behind", "skunk-1953", { totals: [0, 60], turnScore: 22 }, "stand"],
  ["goes for the goal when a rival is close", "skunk-1953", { totals: [40, 92], turnScore: 45 }, "stand"],
  ["banks a win", "skunk-1953", { totals: [96, 99], turnScore: 4 }, "sit"],
])("the classic computer %s in %s", (_trait, id, position, action) => {
  expect(choice(id, position)).toBe(action);
});

test.each(["skunk-1953", "skip-bo"])(
  "in %s the classic computer never stops on a last turn while that loses for certain",
  (id) => {
    const game = games[id];
    const classic = parseStrategy("classic", game);
    const rules =
      id === "skip-bo"
        ? fc.record({
            numberFaces: fc.integer({ min: 2, max: 5 }),
            scoring: fc.constantFrom("carry", "last-die"),
          })
        : fc.constant({ boxRules: true, goal: 40 });
    let lastTurnStops = 0;
    fc.assert(
      fc.property(rules, fc.integer({ min: 2, max: 5 }), fc.nat(), (rules, seats, seed) => {
        const random = seededRandom(seed);
        const match = new Match(game, { rules, players: new Array(seats).fill("P") });
        while (!match.over) {
          const { state, next } = match;
          if (next.kind !== "decision" || classic(situationOf(game, state, state.turn, random)) === "stand") {
            match.throwDice(fairDice(random));
            continue;
          }
          match.choose(state.turn, "sit");
          if (state.finisher === null) continue;
          lastTurnStops++;
          // A tie is a play-off in one game, and a loss in the other.
          expect(match.totals[state.turn]).toBeGreaterThanOrEqual(
            Math.max(...state.totals) + (id === "skip-bo" ? 0 : 1),
          );
        }
      }),
    );
    expect(lastTurnStops).toBeGreaterThan(10);
  },
);
