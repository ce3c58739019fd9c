import { expect, test } from "vitest";
import { seededRandom } from "../../engine/seeded-random.ts";
import { situationOf } from "../../engine/strategy.ts";
import { games } from "../../games/list.ts";
import { evaluate } from "../../games/skunk/evaluate.ts";
import { solveAlone } from "../../games/skunk/solver/solo.ts";
import { simulate, solve } from "../../library.ts";
import { stateOf } from "../position.ts";
import { perfect } from "./perfect.ts";

const rules = { word: "GO", decisions: "sealed" };

test("alone, it scores the best expected total", () => {
  expect(evaluate("perfect").expectedTotal).toBeCloseTo(solveAlone().expectedTotal, 9);
});

test("where the solution mixes, it sits that often", () => {
  const position = { round: 2, total: 40, opponent: 37, points: 10 };
  const { state, seat } = stateOf(games.skunk, rules, position);
  const [strategy, random] = [perfect(games.skunk), seededRandom(1)];
  const actions = Array.from({ length: 5000 }, () => strategy(situationOf(games.skunk, state, seat, random)));
  const sitChance = actions.filter((action) => action === "sit").length / actions.length;
  expect(Math.abs(sitChance - solve("skunk", { rules, ...position }).sitChance)).toBeLessThan(0.02);
});

test("two perfect players in the open never sit", () => {
  const { players } = simulate("skunk", {
    rules: { word: "GO" },
    players: ["perfect", "perfect"],
    games: 200,
  });
  expect(players).toMatchObject(Array(2).fill({ meanTotal: 0, winShare: 0.5 }));
});

test.each([
  ["skunk", rules],
  ["skunk-1953", { goal: 40, boxRules: true }],
  ["skip-bo", {}],
])("in %s it beats a timid player, and takes more than its share at a table of three", (game, houseRules) => {
  const share = (...rivals) =>
    simulate(game, { rules: houseRules, players: ["perfect", ...rivals], games: 600 }).players[0]
      .winShareInterval[0];
  expect(share("rolls:1")).toBeGreaterThan(1 / 2);
  expect(share("sit-at:10", "rolls:1")).toBeGreaterThan(1 / 3);
});
