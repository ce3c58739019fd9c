import type { Game } from "../../engine/game.ts";
import { hasSolver } from "../solutions.ts";

export interface Opponent {
  readonly name: string;
  readonly strategy: string;
}

const USUAL_RECKLESS_TARGET = 50;

/** The computers on offer, the classic one first. */
export function opponentsFor(game: Game): Opponent[] {
  const target = game.computers?.recklessTarget ?? USUAL_RECKLESS_TARGET;
  return [
    { name: "Computer", strategy: "classic" },
    { name: "Expert", strategy: "perfect" },
    { name: "Dizzy", strategy: "random" },
    { name: "Timid", strategy: "rolls:1" },
    { name: "Reckless", strategy: `sit-at:${target}` },
  ].filter(({ strategy }) => strategy !== "perfect" || hasSolver(game));
}

export function opponentName(game: Game, strategy: string): string {
  return opponentsFor(game).find((opponent) => opponent.strategy === strategy)?.name ?? strategy;
}
