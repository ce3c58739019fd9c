import type { Seat } from "../engine/game.ts";
import type { RuleValues } from "../engine/rules.ts";
import { changedRules } from "../engine/rules.ts";
import { at } from "../engine/seats.ts";
import type { History } from "./history.ts";
import { stateAt } from "./history.ts";

/** A game, its house rules and its players. Results are counted separately for each fixture. */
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

export function peopleAt({ players }: Pick<History, "players">): Seat[] {
  return players.flatMap(({ computer }, seat) => (computer === null ? [seat] : []));
}

function fixtureOf(history: History, seat: Seat): Fixture {
  const game = history.game.id;
  const rules = changedRules(history.game.rules, history.opening.rules);
  const others = history.players.filter((_, other) => other !== seat);
  const people = others.flatMap(({ name, computer }) => (computer === null ? [name] : [])).sort();
  const computers = others.flatMap(({ computer }) => computer ?? []).sort();
  return {
    game,
    rules,
    player: people.length > 0 ? at(history.players, seat).name : null,
    computers,
    people,
  };
}

function keyOf({ game, rules, player, computers, people }: Fixture): string {
  return JSON.stringify([game, Object.entries(rules).sort(), player, computers, people]);
}

export function findTally(tallies: readonly Tally[], history: History, seat: Seat): Tally | undefined {
  const key = keyOf(fixtureOf(history, seat));
  return tallies.find(({ fixture }) => keyOf(fixture) === key);
}

/** Counts a finished game for each person in it. The latest tallies come first. */
export function withResult(tallies: readonly Tally[], history: History): readonly Tally[] {
  const state = stateAt(history);
  const winners = history.game.winners(state);
  return peopleAt(history).reduce((all, seat) => {
    const old = findTally(all, history, seat);
    const tally = { fixture: fixtureOf(history, seat), best: 0, wins: 0, losses: 0, ties: 0, ...old };
    tally.best = Math.max(tally.best, at(state.totals, seat));
    if (history.players.length > 1)
      tally[winners.includes(seat) ? (winners.length > 1 ? "ties" : "wins") : "losses"]++;
    return [tally, ...all.filter((other) => other !== old)];
  }, tallies);
}
