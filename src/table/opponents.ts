import type { RuleValues } from "../engine/rules.ts";
import type { GameId } from "../games/catalogue.ts";
import type { Player, TableSetup } from "./table.ts";

export interface Opponent {
  readonly name: string;
  readonly strategy: string;
  readonly about: string;
}

const RECKLESS_TARGET: Readonly<Record<GameId, number>> = { skunk: 45, "skip-bo": 18, "skunk-1953": 60 };

/** The computers on offer, the classic one first. */
export function opponentsFor(game: GameId): Opponent[] {
  const target = RECKLESS_TARGET[game];
  return [
    { name: "Computer", strategy: "classic", about: "classic: watches the scores" },
    { name: "Expert", strategy: "perfect", about: "hardest: perfect one against one" },
    { name: "Dizzy", strategy: "random", about: "easier: flips a coin" },
    { name: "Timid", strategy: "rolls:1", about: "easier: one roll is enough" },
    { name: "Reckless", strategy: `sit-at:${target}`, about: `easiest: holds out for ${target}` },
  ];
}

export function opponentName(game: GameId, strategy: string): string {
  return opponentsFor(game).find((opponent) => opponent.strategy === strategy)?.name ?? strategy;
}

/** The name of a person who has given none, and is the only person at the table. */
export const YOU = "You";

/** Fills in blank names, and numbers those that repeat so that the log can tell them apart. */
export function namePlayers(game: GameId, seats: readonly Player[]): Player[] {
  const alone = seats.filter(({ computer }) => computer === null).length === 1;
  const wanted = seats.map(({ name, computer }, seat) => {
    // Only one against one is the game solved.
    if (computer === "perfect" && seats.length <= 2) return "Perfect";
    if (computer !== null) return opponentName(game, computer);
    return name.trim() || (alone ? YOU : `Player ${seat + 1}`);
  });
  return numberRepeats(wanted).map((name, seat) => ({ name, computer: seats[seat]?.computer ?? null }));
}

/** "Sam", "Sam" as "Sam", "Sam 2". */
export function numberRepeats(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((wanted) => {
    let name = wanted;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted} ${number}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

export function defaultSetup(game: GameId): TableSetup {
  const seats = [null, "classic"].map((computer) => ({ name: "", computer }));
  return { rules: {}, players: namePlayers(game, seats) };
}

/** The reverse of `namePlayers`, for editing: only the names that people typed are kept. */
export function withoutMadeUpNames(players: readonly Player[]): Player[] {
  return players.map(({ name, computer }, seat) => {
    const madeUp = computer !== null || name === YOU || name === `Player ${seat + 1}`;
    return { name: madeUp ? "" : name, computer };
  });
}

/** Perfect play under open decisions is a stand-off in which nobody sits, so choosing it seals them. */
export function rulesToSuit(game: GameId, computers: readonly (string | null)[]): RuleValues {
  return game === "skunk" && computers.includes("perfect") ? { decisions: "sealed" } : {};
}
