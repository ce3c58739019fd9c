import { expect, test } from "vitest";
import { refusalOf } from "../../tests/support/moves.ts";
import { findGame, GAME_IDS } from "../games/catalogue.ts";
import { evaluate } from "../games/skunk/evaluate.ts";
import { simulate } from "../library.ts";
import { Tournament } from "./simulate.ts";

const players = ["classic", "random"];

test.each(GAME_IDS)("%s: a seed gives the same result, at once or in parts, and the wins add up", (game) => {
  const result = simulate(game, { players, games: 300, seed: 7 });
  const tournament = new Tournament(findGame(game), { players, seed: 7 });
  for (const games of [1, 99, 200]) tournament.play(games);
  expect(tournament.result).toEqual(result);
  expect(simulate(game, { players, games: 300, seed: 8 }).players).not.toEqual(result.players);
  expect(result.players[0].winShare + result.players[1].winShare).toBeCloseTo(1, 12);
});

test("a strategy meets the same dice whoever else plays", () => {
  const meanBeside = (...rivals) =>
    simulate("skunk", { players: ["sit-at:20", ...rivals], games: 500 }).players[0].meanTotal;
  expect([meanBeside("rolls:1"), meanBeside("random", "sit-at:60")]).toEqual([meanBeside(), meanBeside()]);
});

test("twins on shared dice split every win", () => {
  const [seat] = simulate("skunk", { players: ["rolls:2", "rolls:2"], games: 50 }).players;
  expect([seat.winShare, seat.winShareInterval]).toEqual([0.5, [0.5, 0.5]]);
});

test("about 95 intervals in 100 hold the exact mean", () => {
  const { expectedTotal } = evaluate("sit-at:15");
  const hits = Array.from({ length: 200 }, (_, seed) => {
    const [low, high] = simulate("skunk", { players: ["sit-at:15"], games: 200, seed }).players[0]
      .meanTotalInterval;
    return low < expectedTotal && expectedTotal < high;
  }).filter(Boolean).length;
  expect(Math.abs(hits - 190)).toBeLessThan(9);
});

test.each([
  ["skunk", { players, games: 0 }, '"games" must be'],
  ["skunk", { players, games: 1, seed: 1.5 }, '"seed" must be'],
  ["skunk", { players: [() => "hold"], games: 9 }, 'must answer "stand" or "sit"'],
  ["skip-bo", { players: ["classic"], games: 1 }, "2"],
  ["skunk-1953", { players: [() => "stand", () => "stand"], games: 1 }, "almost never bank"],
])("%s with %j is refused", (game, options, words) => {
  expect(refusalOf(() => simulate(game, options)).message).toContain(words);
});
