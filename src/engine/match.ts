import type { Dice, WeightedMove } from "./dice.ts";
import type { Action, Game, GameEvent, GameState, Next, Roll, Seat, Transition } from "./game.ts";
import { type Move, parseMove } from "./move.ts";
import { checkChips, checkPlayers } from "./players.ts";
import { type GameRecord, RECORD_FORMAT } from "./record.ts";
import { quote, Refusal } from "./refusal.ts";
import { changedRules, type RuleValues, resolveRules } from "./rules.ts";
import { allSeats } from "./seats.ts";

export interface MatchOptions<Rules = RuleValues> {
  readonly players: readonly string[];
  /** What differs from the defaults. */
  readonly rules?: Partial<Rules>;
  /** What each seat starts with, in a game with chips. */
  readonly chips?: readonly number[] | undefined;
}

/** One recorded move, with what it caused. */
export interface Frame<State = GameState, Event = GameEvent> extends Transition<State, Event> {
  readonly move: Move;
}

/** What one seat, or an onlooker, may know. */
export interface MatchView<State = GameState> {
  readonly step: number;
  readonly state: State;
  readonly next: Next;
  /** Who has answered the present decision. Under open decisions these have all said "stand". */
  readonly decided: readonly Seat[];
  /** The viewer's own answer, and nobody else's. */
  readonly choice: Action | null;
  readonly actions: readonly Action[];
}

/** A match at rest. Unlike a record it holds sealed choices, so it is for storage and not for players. */
export interface SavedMatch {
  readonly record: GameRecord;
  readonly choices: readonly (readonly [Seat, Action])[];
}

/** A game in progress. It refuses illegal moves, holds sealed choices until due, and keeps the record. */
export class Match<
  Rules extends RuleValues = RuleValues,
  State extends GameState = GameState,
  Event extends GameEvent = GameEvent,
> {
  readonly game: Game<Rules, State, Event>;
  readonly rules: Rules;
  readonly players: readonly string[];
  /** The state before any move. */
  readonly opening: State;
  readonly #openingChips: readonly number[] | undefined;
  #state: State;
  #step = 0;
  readonly #moves: Move[] = [];
  /** Answers to the present decision that are not yet in the record. */
  readonly #choices = new Map<Seat, Action>();

  constructor(game: Game<Rules, State, Event>, { players, rules, chips }: MatchOptions<NoInfer<Rules>>) {
    checkPlayers(game, players);
    if (chips) checkChips(game, players.length, chips);
    this.#openingChips = chips && [...chips];
    this.game = game;
    this.rules = resolveRules(game.rules, rules);
    this.players = [...players];
    this.opening = game.start({ rules: this.rules, seats: players.length, chips: this.#openingChips });
    this.#state = this.opening;
  }

  get state(): State {
    return this.#state;
  }

  /** Names the present decision. Only dice move it on, so players never make each other's answers stale. */
  get step(): number {
    return this.#step;
  }

  get next(): Next {
    const next = this.game.next(this.#state);
    // When every sealed choice is "stand" there is no move to record, but the choices still bind.
    const bound = next.kind === "decision" && next.sealed && this.#choices.size === next.seats.length;
    return bound ? { kind: "roll", seats: next.seats } : next;
  }

  get over(): boolean {
    return this.next.kind === "over";
  }

  get totals(): readonly number[] {
    return this.#state.totals;
  }

  /** One a seat, in a game with chips. */
  get chips(): readonly number[] | undefined {
    return this.game.chips?.(this.#state);
  }

  /** Empty until the game is over. */
  get winners(): readonly Seat[] {
    return this.over ? this.game.winners(this.#state) : [];
  }

  /** A sealed choice is final. An open "stand" binds nobody, so that seat may still sit. */
  actions(seat: Seat): readonly Action[] {
    const next = this.next;
    if (next.kind !== "decision" || !next.seats.includes(seat)) return [];
    if (!this.#choices.has(seat)) return ["stand", "sit"];
    return next.sealed ? [] : ["sit"];
  }

  view(seat?: Seat): MatchView<State> {
    return {
      step: this.#step,
      state: this.#state,
      next: this.next,
      decided: [...this.#choices.keys()].sort((a, b) => a - b),
      choice: seat === undefined ? null : (this.#choices.get(seat) ?? null),
      actions: seat === undefined ? [] : this.actions(seat),
    };
  }

  /**
   * One seat's answer; gives the frame if it led to a move. An answer that may have been delayed
   * should name the `step` that it was meant for.
   */
  choose(seat: Seat, action: Action, step: number = this.#step): Frame<State, Event> | undefined {
    if (action !== "stand" && action !== "sit") {
      throw new Refusal("bad-move", `A choice is "stand" or "sit", not ${quote(action)}.`);
    }
    if (step < this.#step) throw new Refusal("too-late", "Too late: the dice have been thrown since then.");
    if (step !== this.#step) throw new Refusal("not-now", "That choice is for a roll that has not happened.");
    const { seats, sealed } = this.#decisionFor([seat]);
    if (sealed && this.#choices.has(seat)) {
      throw new Refusal("already-chosen", `${this.#nameOf(seat)} has already chosen.`);
    }
    if (!sealed && action === "sit") return this.#sit([seat]);

    this.#choices.set(seat, action);
    if (!sealed || this.#choices.size < seats.length) return undefined;
    const sitters = seats.filter((chooser) => this.#choices.get(chooser) === "sit");
    return sitters.length > 0 ? this.#sit(sitters) : undefined;
  }

  /** Throws the dice, or draws the lot. They are asked only once the throw is sure to count. */
  throwDice(dice: Dice): Frame<State, Event> {
    const next = this.#nextInPlay();
    if (next.kind === "decision" && next.sealed) throw stillChoosing();
    const outcomes: readonly WeightedMove[] =
      next.kind === "lot"
        ? allSeats(this.players.length).map((first) => ({ first, weight: 1 }))
        : this.game.rolls(this.#state);
    return this.play(dice(outcomes));
  }

  /** Plays a move as a record holds it. A roll at a decision means that everyone left stands. */
  play(input: Move): Frame<State, Event> {
    const move = parseMove(input);
    const next = this.#nextInPlay();
    if (next.kind === "decision" && next.sealed && this.#choices.size > 0) throw stillChoosing();
    if ("first" in move) return this.#lot(move.first);
    if ("roll" in move) return this.#roll(move.roll);
    if (move.sit.length === 0) throw new Refusal("bad-move", "A sit must name at least one seat.");
    if (new Set(move.sit).size < move.sit.length) throw new Refusal("bad-move", "A sit names a seat twice.");
    this.#decisionFor(move.sit);
    return this.#sit(move.sit);
  }

  /** The game so far, without choices that are still sealed. */
  record(): GameRecord {
    return {
      format: RECORD_FORMAT,
      game: this.game.id,
      rules: changedRules(this.game.rules, this.rules),
      players: [...this.players],
      ...(this.#openingChips && { chips: this.#openingChips }),
      moves: [...this.#moves],
    };
  }

  save(): SavedMatch {
    return { record: this.record(), choices: [...this.#choices] };
  }

  #lot(first: Seat): Frame<State, Event> {
    if (this.next.kind !== "lot" || !this.game.applyLot) {
      throw new Refusal("not-now", "No lot is due: it can only be the first move of a turn-by-turn game.");
    }
    this.#checkSeat(first);
    return this.#commit({ first }, this.game.applyLot(this.#state, first));
  }

  #roll(roll: Roll): Frame<State, Event> {
    if (this.next.kind === "lot") throw lotFirst();
    const fault = this.game.rollFault(this.#state, roll);
    if (fault) throw new Refusal("bad-roll", fault);
    return this.#commit({ roll }, this.game.applyRoll(this.#state, roll));
  }

  #sit(seats: readonly Seat[]): Frame<State, Event> {
    const inOrder = seats.toSorted((a, b) => a - b);
    return this.#commit({ sit: seats }, this.game.applySit(this.#state, inOrder));
  }

  // Any move ends the answers so far: after an open sit, those who said "stand" choose again.
  #commit(move: Move, { state, events }: Transition<State, Event>): Frame<State, Event> {
    this.#state = state;
    this.#moves.push(move);
    this.#choices.clear();
    if (!("sit" in move)) this.#step++;
    return { move, state, events };
  }

  #nextInPlay(): Exclude<Next, { kind: "over" }> {
    const next = this.next;
    if (next.kind === "over") throw new Refusal("game-over", "The game is already over.");
    return next;
  }

  /** The present decision, provided that all these seats have a say in it. */
  #decisionFor(seats: readonly Seat[]): Extract<Next, { kind: "decision" }> {
    const next = this.#nextInPlay();
    for (const seat of seats) this.#checkSeat(seat);
    if (next.kind === "lot") throw lotFirst();
    const outsider = seats.find((seat) => !next.seats.includes(seat));
    if (outsider !== undefined) {
      throw new Refusal("not-standing", `${this.#nameOf(outsider)} has already sat, or is not on turn.`);
    }
    if (next.kind === "decision") return next;
    throw new Refusal(
      "not-now",
      this.#state.rolls === 0
        ? "Nobody may sit before the first roll of a round or turn."
        : "The sealed choices have been shown, so whoever stands takes the next roll.",
    );
  }

  #checkSeat(seat: Seat): void {
    if (Number.isInteger(seat) && seat >= 0 && seat < this.players.length) return;
    throw new Refusal(
      "bad-seat",
      `There is no seat ${quote(seat)}: seats run from 0 to ${this.players.length - 1}.`,
    );
  }

  #nameOf(seat: Seat): string {
    return `Seat ${seat} (${quote(this.players[seat])})`;
  }
}

function stillChoosing(): Refusal {
  return new Refusal("not-now", "Some players have yet to make their sealed choice.");
}

function lotFirst(): Refusal {
  return new Refusal("not-now", 'This game opens with the lot for who starts, such as {"first":0}.');
}
