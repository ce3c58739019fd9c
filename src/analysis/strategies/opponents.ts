import type { Game } from "../../engine/game.ts";
import { hasSolver } from "../solutions.ts";

export interface Opponent {
  readonly name: string;
  readonly strategy: string;
  readonly about: string;
}

const USUAL_RECKLESS_TARGET = 50;

/** The computers on offer, the classic one first. */
export function opponentsFor(game: Game): Opponent[] {
  const target = game.computers?.recklessTarget ?? USUAL_RECKLESS_TARGET;
  return [
    { name: "Computer", strategy: "classic", about: "classic: watches the scores" },
    { name: "Expert", strategy: "perfect", about: "hardest: perfect one against one" },
    { name: "Dizzy", strategy: "random", about: "easier: flips a coin" },
    { name: "Timid", strategy: "rolls:1", about: "easier: one roll is enough" },
    { name: "Reckless", strategy: `sit-at:${target}`, about: `easiest: holds out for ${target}` },
  ].filter(({ strategy }) => strategy !== "perfect" || hasSolver(game));
}

export function opponentName(game: Game, strategy: string): string {
  return opponentsFor(game).find((opponent) => opponent.strategy === strategy)?.name ?? strategy;
}
