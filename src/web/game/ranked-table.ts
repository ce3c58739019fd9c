import type { RoomConnection } from "../../client/connection.ts";
import type { Action, Game, GameState, Seat } from "../../engine/game.ts";
import type { Frame, Match } from "../../engine/match.ts";
import type { GameRecord } from "../../engine/record.ts";
import { Refusal } from "../../engine/refusal.ts";
import { replay } from "../../games/replay.ts";
import { defaultSetup } from "../../table/opponents.ts";
import type { KeptTable, Player, Prompt } from "../../table/table.ts";
import { identity } from "../storage/identity.ts";
import type { SavedGame } from "../storage/saved-games.ts";
import type { Ticket } from "../storage/tickets.ts";
import type { Dealer } from "./dice-check.tsx";

/** How long the first roll waits for a server, and how long a game under way does. */
const FIRST_ROLL_MS = 4000;
const RETRY_MS = 10_000;

export interface RankedListeners {
  /** No server took the first roll, so nothing has been thrown. */
  onNeverOpened(): void;
  /** The server has been out of reach for a while, or is back. */
  onLost(lost: boolean): void;
}

/** A game of Skunk against the classic computer, dealt by the server. Its room opens on the first roll. */
export class RankedTable implements KeptTable {
  readonly players: readonly Player[];
  readonly frames: Frame[] = [];
  readonly match: Match;
  readonly #listeners: RankedListeners;
  readonly #watchers = new Set<() => void>();
  #ticket: Ticket | undefined;
  #connection: RoomConnection | undefined;
  #connecting: Promise<RoomConnection> | undefined;
  #busy = false;
  #closed = false;
  #lostTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(saved: SavedGame, listeners: RankedListeners) {
    this.match = replay(saved.record, (frame) => this.frames.push(frame));
    this.players = this.match.players.map((name, seat) => ({
      name,
      computer: defaultSetup("skunk").players[seat]?.computer ?? null,
    }));
    this.#ticket = saved.ranked;
    this.#listeners = listeners;
    if (this.#ticket && !this.match.over) void this.#resume();
  }

  get game(): Game {
    return this.match.game;
  }

  get opening(): GameState {
    return this.match.opening;
  }

  get decided(): readonly Seat[] {
    return this.#connection?.view.decided ?? [];
  }

  get prompt(): Prompt {
    if (this.match.over) return { kind: "over" };
    const actions = this.#ticket ? (this.#connection?.actions ?? []) : ["roll"];
    if (this.#busy || !actions.includes("roll")) return { kind: "waiting" };
    return { kind: actions.includes("sit") ? "choice" : "roll", seats: [0] };
  }

  get dealer(): Dealer | undefined {
    return (
      this.#ticket && {
        checkDice: async () => (await this.#connect()).checkDice(),
        record: async () => (await this.#connect()).record(),
      }
    );
  }

  roll(): void {
    void this.#send((connection) => connection.roll());
  }

  choose(_seats: readonly Seat[], action: Action): void {
    void this.#send((connection) => connection.choose(action));
  }

  advance(): void {
    throw new Refusal("not-now", "The server plays the computer's moves.");
  }

  watch(listener: () => void): () => void {
    this.#watchers.add(listener);
    return () => this.#watchers.delete(listener);
  }

  record(): GameRecord {
    return this.match.record();
  }

  save(): SavedGame {
    return {
      ...this.match.save(),
      computers: this.players.map(({ computer }) => computer),
      ranked: this.#ticket,
    };
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#lostTimer);
    this.#connection?.close();
  }

  async #send(move: (connection: RoomConnection) => Promise<void>): Promise<void> {
    this.#busy = true;
    const giveUp = (): void => {
      if (!this.#ticket && !this.#closed) this.#listeners.onNeverOpened();
    };
    const timer = setTimeout(giveUp, FIRST_ROLL_MS);
    if (this.#ticket) this.#expectServer();
    await this.#connect().then(move).catch(giveUp);
    clearTimeout(timer);
    this.#busy = false;
    this.#refresh();
  }

  async #resume(): Promise<void> {
    this.#expectServer();
    while (!this.#closed && !this.#connection) {
      const failure: unknown = await this.#connect().catch((error: unknown) => error);
      if (failure instanceof Error && !(failure instanceof Refusal && failure.code === "unreachable"))
        return this.#listeners.onLost(true);
    }
  }

  #connect(): Promise<RoomConnection> {
    this.#connecting ??= import("./ranked-dealer.ts")
      .then((dealer) =>
        this.#ticket ? dealer.resumeRankedRoom(this.#ticket) : dealer.openRankedRoom(identity.peek()),
      )
      .then(
        (connection) => {
          this.#connection = connection;
          if (this.#closed) connection.close();
          connection.onChange(() => this.#refresh());
          this.#refresh();
          return connection;
        },
        (error: unknown) => {
          this.#connecting = undefined;
          throw error;
        },
      );
    return this.#connecting;
  }

  #expectServer(): void {
    if (!this.#closed) this.#lostTimer ??= setTimeout(() => this.#listeners.onLost(true), RETRY_MS);
  }

  #refresh(): void {
    const connection = this.#connection;
    if (this.#closed || !connection?.token) return;
    this.#ticket = { code: connection.code, token: connection.token, receipts: connection.receipts };
    for (const { move } of connection.history?.frames.slice(this.frames.length) ?? [])
      this.frames.push(this.match.play(move));
    if (this.match.over || (connection.status === "connected" && !this.#busy)) {
      clearTimeout(this.#lostTimer);
      this.#lostTimer = undefined;
      this.#listeners.onLost(false);
    } else {
      this.#expectServer();
    }
    for (const watcher of this.#watchers) watcher();
  }
}
