import type { Game } from "../engine/game.ts";
import { quote, Refusal } from "../engine/refusal.ts";
import { listOf } from "../engine/text.ts";
import { type GameId, games, parseGameId, type StateOf } from "../games/catalogue.ts";
import { breakEven } from "./break-even.ts";
import { classicSkipBo } from "./classic/skip-bo.ts";
import { classicSkunk } from "./classic/skunk.ts";
import { classicSkunk1953 } from "./classic/skunk-1953.ts";
import { perfect } from "./perfect.ts";
import { followPlan, parsePlan, readCount } from "./plan.ts";
import { coinFlip, rollWhileItPays, sitAfterRolls } from "./simple.ts";
import type { Strategy } from "./strategy.ts";

const CLASSIC: { readonly [Id in GameId]: Strategy<StateOf<Id>> } = {
  skunk: classicSkunk,
  "skip-bo": classicSkipBo,
  "skunk-1953": classicSkunk1953,
};

/** Each strategy as it is written, where a capital stands for a number. */
const STRATEGIES: Readonly<Record<string, (argument: string, game: GameId) => Strategy>> = {
  classic: (_, game) => CLASSIC[game] as Strategy,
  random: () => coinFlip,
  "rolls:K": (argument) => sitAfterRolls(readCount("rolls", argument)),
  "break-even": (_, game) => (game === "skunk" ? (breakEven as Strategy) : rollWhileItPays(games[game])),
  perfect: (_, game) => perfect(games[game]),
};

export const STRATEGY_FORMS: readonly string[] = ["sit-at:N", "targets:A/B/…", ...Object.keys(STRATEGIES)];

/** A strategy from its name, such as "classic" or "sit-at:20". */
export function parseStrategy(text: string, game: Pick<Game, "id">): Strategy {
  const plan = parsePlan(text);
  if (plan) return followPlan(games[parseGameId(game.id)], plan);
  const nameOf = (form: string): string => form.replace(/:.*/s, ":");
  const match = Object.entries(STRATEGIES).find(([form]) => nameOf(form) === nameOf(text));
  if (match) return match[1](text.slice(nameOf(text).length), parseGameId(game.id));
  throw new Refusal(
    "bad-strategy",
    `There is no strategy ${quote(text)}. Choose ${listOf(STRATEGY_FORMS, "or")}.`,
  );
}
