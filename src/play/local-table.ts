import { parseStrategy } from "../analysis/strategies/parse-strategy.ts";
import type { Dice, Random } from "../engine/dice.ts";
import type { Action, Game, GameState, Seat } from "../engine/game.ts";
import { type Frame, Match, type SavedMatch } from "../engine/match.ts";
import type { GameRecord } from "../engine/record.ts";
import { Refusal } from "../engine/refusal.ts";
import { restoreGame } from "../engine/replay.ts";
import { seatsInPlay } from "../engine/seats.ts";
import { type Strategy, situationOf } from "../engine/strategy.ts";
import type { KeptTable, Player, Prompt, TableSetup } from "./table.ts";

export const MAX_LOCAL_SEATS = 8;

export interface SavedTable extends SavedMatch {
  readonly computers: readonly (string | null)[];
}

export type LocalPrompt = Exclude<Prompt, { kind: "answer" | "waiting" }>;

export interface Chance {
  readonly dice: Dice;
  /** For computers' mixed play. */
  readonly random: Random;
}

/** People and computers round one device. */
export class LocalTable implements KeptTable {
  readonly match: Match;
  readonly players: readonly Player[];
  readonly frames: Frame[] = [];
  readonly #strategies: readonly (Strategy | null)[];
  readonly #chance: Chance;

  static start(game: Game, { players, ...options }: TableSetup, chance: Chance): LocalTable {
    const match = new Match(game, { ...options, players: players.map(({ name }) => name) });
    return new LocalTable(
      game,
      { ...match.save(), computers: players.map(({ computer }) => computer) },
      chance,
    );
  }

  constructor(game: Game, saved: SavedTable, chance: Chance) {
    this.match = restoreGame(game, saved, (frame) => this.frames.push(frame));
    if (this.match.players.length > MAX_LOCAL_SEATS) {
      throw new Refusal("bad-players", "One device has room for {max} players.", { max: MAX_LOCAL_SEATS });
    }
    this.players = this.match.players.map((name, seat) => ({
      name,
      computer: saved.computers[seat] ?? null,
    }));
    this.#strategies = this.players.map(({ computer }) =>
      computer === null ? null : parseStrategy(computer, this.game),
    );
    this.#chance = chance;
  }

  get game(): Game {
    return this.match.game;
  }

  get opening(): GameState {
    return this.match.opening;
  }

  get decided(): readonly Seat[] {
    return this.match.view().decided;
  }

  get prompt(): LocalPrompt {
    const next = this.match.next;
    if (next.kind === "over") return next;
    const people = this.#peopleInPlay();
    if (next.kind === "lot" || people.length === 0) return { kind: "automatic" };
    if (next.kind === "roll") return { kind: "roll", seats: people };
    // In the open, computers speak first. Under seal they speak last, so their choices are never stored.
    if (!next.sealed)
      return this.#undecidedComputers().length > 0
        ? { kind: "automatic" }
        : { kind: "choice", seats: people };
    const seat = people.find((person) => this.#mustAnswer(person));
    if (seat === undefined) return { kind: "automatic" };
    return people.length === 1 ? { kind: "choice", seats: people } : { kind: "secret", seat };
  }

  roll(): void {
    const prompt = this.prompt;
    if (prompt.kind === "choice") this.choose(prompt.seats, "stand");
    else if (prompt.kind !== "roll") throw new Refusal("not-now", "It is not time to roll.");
    this.#throwDice();
  }

  choose(seats: readonly Seat[], action: Action): void {
    const prompt = this.prompt;
    const asked = prompt.kind === "choice" ? prompt.seats : prompt.kind === "secret" ? [prompt.seat] : [];
    if (!seats.every((seat) => asked.includes(seat)))
      throw new Refusal("not-now", "It is not time to choose.");
    const next = this.match.next;
    const sealed = next.kind === "decision" && next.sealed;
    if (!sealed && action === "sit") this.frames.push(this.match.play({ sit: seats }));
    else for (const seat of seats) this.#answer(seat, action);
    if (sealed && this.#undecidedComputers().length > 0 && this.prompt.kind === "automatic") this.advance();
  }

  advance(): void {
    if (this.prompt.kind !== "automatic") throw new Refusal("not-now", "No computer is due to play.");
    const computers = this.#undecidedComputers();
    if (computers.length === 0) this.#throwDice();
    const { state } = this.match;
    for (const seat of computers) {
      const action = this.#strategies[seat]?.(situationOf(this.game, state, seat, this.#chance.random));
      // An open sit changes the position, so the others wait to be asked again.
      if (action && this.#answer(seat, action)) return;
    }
  }

  record(): GameRecord {
    return this.match.record();
  }

  save(): SavedTable {
    return { ...this.match.save(), computers: this.players.map(({ computer }) => computer) };
  }

  #throwDice(): void {
    this.frames.push(this.match.throwDice(this.#chance.dice));
  }

  /** True when the answer led to a move. */
  #answer(seat: Seat, action: Action): boolean {
    const frame = this.match.choose(seat, action);
    if (frame) this.frames.push(frame);
    return frame !== undefined;
  }

  #mustAnswer(seat: Seat): boolean {
    return this.match.actions(seat).includes("stand");
  }

  #peopleInPlay(): Seat[] {
    return seatsInPlay(this.match.next).filter((seat) => !this.#strategies[seat]);
  }

  #undecidedComputers(): Seat[] {
    return seatsInPlay(this.match.next).filter((seat) => this.#strategies[seat] && this.#mustAnswer(seat));
  }
}
