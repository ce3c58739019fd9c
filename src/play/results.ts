import type { Seat } from "../engine/game.ts";
import type { RuleValues } from "../engine/rules.ts";
import { at } from "../engine/seats.ts";
import type { KeptTable, Table } from "./table.ts";

/** Who played whom, at what. Results are kept apart for each. */
export interface Fixture {
  readonly game: string;
  readonly rules: RuleValues;
  /** Null when only one person played: that is the device's owner, whatever name they used. */
  readonly player: string | null;
  /** The opponents: computers by strategy, people by name. */
  readonly computers: readonly string[];
  readonly people: readonly string[];
}

export interface Tally {
  readonly fixture: Fixture;
  readonly best: number;
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
}

export type PlayedTable = Pick<KeptTable, "game" | "players" | "frames" | "record">;

export function peopleAt({ players }: Pick<Table, "players">): Seat[] {
  return players.flatMap(({ computer }, seat) => (computer === null ? [seat] : []));
}

function fixtureOf(table: PlayedTable, seat: Seat): Fixture {
  const { game, rules } = table.record();
  const others = table.players.filter((_, other) => other !== seat);
  const people = others.flatMap(({ name, computer }) => (computer === null ? [name] : [])).sort();
  const computers = others.flatMap(({ computer }) => computer ?? []).sort();
  return { game, rules, player: people.length > 0 ? at(table.players, seat).name : null, computers, people };
}

function keyOf({ game, rules, player, computers, people }: Fixture): string {
  return JSON.stringify([game, Object.entries(rules).sort(), player, computers, people]);
}

export function findTally(tallies: readonly Tally[], table: PlayedTable, seat: Seat): Tally | undefined {
  const key = keyOf(fixtureOf(table, seat));
  return tallies.find(({ fixture }) => keyOf(fixture) === key);
}

/** Counts a finished game for each person in it. The latest tallies come first. */
export function withResult(tallies: readonly Tally[], table: PlayedTable): readonly Tally[] {
  const { state } = at(table.frames, table.frames.length - 1);
  const winners = table.game.winners(state);
  return peopleAt(table).reduce((all, seat) => {
    const old = findTally(all, table, seat);
    const tally = { fixture: fixtureOf(table, seat), best: 0, wins: 0, losses: 0, ties: 0, ...old };
    tally.best = Math.max(tally.best, at(state.totals, seat));
    if (table.players.length > 1)
      tally[winners.includes(seat) ? (winners.length > 1 ? "ties" : "wins") : "losses"]++;
    return [tally, ...all.filter((other) => other !== old)];
  }, tallies);
}
