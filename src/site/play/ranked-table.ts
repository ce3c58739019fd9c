import type { RoomConnection } from "../../client/connection.ts";
import type { Action, Game, GameState, Seat } from "../../engine/game.ts";
import type { Frame, Match } from "../../engine/match.ts";
import type { DiceProof, GameRecord } from "../../engine/record.ts";
import { Refusal } from "../../engine/refusal.ts";
import { MAIN_GAME, replay } from "../../games/catalogue.ts";
import { defaultSetup } from "../../play/opponents.ts";
import type { KeptTable, Player, Prompt } from "../../play/table.ts";
import { callApi } from "../shell/api.ts";
import type { Ticket } from "../storage/tickets.ts";
import type { Dealer } from "./dice-check.tsx";
import { identity } from "./leaderboard/identity.ts";
import { type Trouble, troubleOf } from "./ranked-trouble.ts";
import type { SavedGame } from "./saved-games.ts";

/** How long the first roll waits for a server, and how long a game under way does. */
const FIRST_ROLL_MS = 4000;
const RETRY_MS = 10_000;

export interface RankedListeners {
  /** There is no server to deal, and nothing has been thrown. `rolling` says that the player has asked for a roll. */
  onNeverOpened(rolling: boolean): void;
  /** The game cannot go on, or with null it can again. */
  onTrouble(trouble: Trouble | null): void;
}

/** Checks a finished ranked game's dice. The server is asked only if the record lacks its proof. */
export function dealerOf({ record, ranked }: SavedGame): Dealer | undefined {
  if (!ranked) return undefined;
  const proven = async (): Promise<GameRecord> => {
    if (record.proof) return record;
    const { resumeRankedRoom } = await import("./ranked-dealer.ts");
    const connection = await resumeRankedRoom(ranked).catch((error: unknown) => {
      throw troubleOf(error) === "expired"
        ? new Error("This game has expired on the server, so its dice cannot be checked.")
        : error;
    });
    const { proof } = await connection.record().finally(() => connection.close());
    return { ...record, proof };
  };
  return {
    record: proven,
    checkDice: async () => (await import("./ranked-dealer.ts")).checkRankedDice(await proven(), ranked),
  };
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
  #proof: DiceProof | undefined;
  #busy = false;
  #closed = false;
  #lostTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(saved: SavedGame, listeners: RankedListeners) {
    this.match = replay(saved.record, (frame) => this.frames.push(frame));
    this.players = this.match.players.map((name, seat) => ({
      name,
      computer: defaultSetup(MAIN_GAME).players[seat]?.computer ?? null,
    }));
    this.#ticket = saved.ranked;
    this.#listeners = listeners;
    this.#proof = saved.record.proof;
    if (!this.#ticket) this.#lookForServer();
    else if (!this.match.over) void this.#resume();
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
    return { ...this.match.record(), ...(this.#proof && { proof: this.#proof }) };
  }

  save(): SavedGame {
    return {
      ...this.match.save(),
      record: this.record(),
      computers: this.players.map(({ computer }) => computer),
      ranked: this.#ticket,
    };
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#lostTimer);
    this.#connection?.close();
  }

  /** A request fails at once when the device is offline or the server is down, whereas a socket keeps trying. */
  #lookForServer(): void {
    callApi("network").catch(() => this.#giveUpIfUnopened());
  }

  #giveUpIfUnopened(): void {
    if (!this.#ticket && !this.#closed) this.#listeners.onNeverOpened(this.#busy);
  }

  async #send(move: (connection: RoomConnection) => Promise<void>): Promise<void> {
    this.#busy = true;
    const giveUp = (): void => this.#giveUpIfUnopened();
    const timer = setTimeout(giveUp, FIRST_ROLL_MS);
    if (this.#ticket) this.#expectServer();
    else this.#lookForServer();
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
        return this.#report(troubleOf(failure));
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
    this.#lostTimer ??= setTimeout(() => this.#report("unreachable"), RETRY_MS);
  }

  #report(trouble: Trouble | null): void {
    clearTimeout(this.#lostTimer);
    this.#lostTimer = undefined;
    if (!this.#closed) this.#listeners.onTrouble(trouble);
  }

  /** The server forgets a game, so its proof is kept here. It also has only the nickname that the game began with. */
  async #wrapUp(connection: RoomConnection): Promise<void> {
    const { token, nickname } = identity.peek();
    const [dealt] = await Promise.allSettled([
      connection.record(),
      callApi("player", { method: "PUT", token, body: { nickname } }),
    ]);
    if (dealt.status === "fulfilled") this.#proof = dealt.value.proof;
    this.#refresh();
  }

  #refresh(): void {
    const connection = this.#connection;
    if (this.#closed || !connection?.token) return;
    this.#ticket = { code: connection.code, token: connection.token, receipts: connection.receipts };
    const wasOver = this.match.over;
    for (const { move } of connection.history?.frames.slice(this.frames.length) ?? [])
      this.frames.push(this.match.play(move));
    if (this.match.over && !wasOver) void this.#wrapUp(connection);
    if (this.match.over || (connection.status === "connected" && !this.#busy)) this.#report(null);
    else if (connection.closedBy) this.#report(troubleOf(connection.closedBy));
    else this.#expectServer();
    for (const watcher of this.#watchers) watcher();
  }
}
