import type { GameId } from "../../games/catalogue.ts";
export interface PageInfo {
  readonly title: string;
}

const titled = (name: string): PageInfo => ({ title: `${name} · One More Roll` });

/** Every page, by its path from the site's root. The build writes an HTML file for each. */
export const PAGES = {
  "": { title: "One More Roll: push-your-luck dice games" },
  skunk: titled("Skunk"),
  "skip-bo": titled("Skip-Bo Dice"),
  "skunk-1953": titled("Boxed Skunk"),
  host: titled("Host a game"),
  join: titled("Join a game"),
  leaderboard: titled("Leaderboard"),
  replay: titled("Step through a game"),
  learn: titled("How to play Skunk"),
  "learn/skip-bo": titled("How to play Skip-Bo Dice"),
  "learn/skunk-1953": titled("How to play Boxed Skunk"),
  "learn/strategy": titled("Skunk strategy"),
  "learn/lesson": titled("A lesson on choice and chance"),
  "learn/print": titled("Score sheets and worksheet"),
  class: titled("Skunk on the projector"),
  lab: titled("Lab: the odds"),
  "lab/strategies": titled("Lab: strategies"),
  "lab/perfect": titled("Lab: perfect play"),
  "lab/skip-bo": titled("Lab: Skip-Bo Dice"),
  "404": titled("Page not found"),
} as const satisfies Record<string, PageInfo>;

export type PagePath = keyof typeof PAGES;

export type Links = readonly (readonly [page: PagePath, text: string])[];

export function rulesPageOf(game: GameId): PagePath {
  return game === "skunk" ? "learn" : `learn/${game}`;
}
