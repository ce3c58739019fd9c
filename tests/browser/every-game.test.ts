// What any listed game gets, whatever parts its folder has.
import { expect, test } from "vitest";
import { hasSolver } from "../../src/analysis/solutions.ts";
import { GAMES } from "../../src/games/catalogue.ts";
import { fairDice, Match, seededRandom } from "../../src/index.ts";
import { overflowOf, PHONE, press, savedGame, textOf, useSite } from "../support/browser.ts";

const site = useSite();

/** A whole game in which everyone sits on 8, and how many moves led to its first decision. */
function playedThrough(game) {
  const match = new Match(game, { players: ["Ana", "Ben"] });
  const dice = fairDice(seededRandom(1));
  let firstDecision = null;
  while (!match.over) {
    const deciding = match.next.kind === "decision";
    if (deciding) firstDecision ??= match.moves.length;
    if (deciding && game.pointsAtStake(match.state) >= 8) match.play({ sit: match.next.seats });
    else match.throwDice(dice);
  }
  return { moves: match.moves, firstDecision };
}

test.each(GAMES.filter(hasSolver))("$title fits a phone, gives a hint and is reviewed", async (game) => {
  const { moves, firstDecision } = playedThrough(game);
  const storedAfter = (count) =>
    savedGame(moves.slice(0, count), { game: game.id, players: ["Ana", "Ben"], computers: [null, null] });
  const preferences = JSON.stringify({ format: 1, data: { sound: false, shortcuts: true, hints: true } });

  const deciding = await site.open(game.id, {
    viewport: PHONE,
    stored: { ...storedAfter(firstDecision), preferences },
  });
  await textOf(deciding, ".hint").toMatch(/\d+% win/);
  expect(await overflowOf(deciding)).toEqual({ across: 0, down: 0 });

  const over = await site.open(game.id, { viewport: PHONE, stored: storedAfter(moves.length) });
  await press(over, "Review");
  await textOf(over, "dialog").toMatch(/Accuracy \d+%/);
});
