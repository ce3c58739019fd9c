import type { RoomConnection } from "../../client/connection.ts";
import type { RoomView } from "../../client/room-view.ts";
import type { Action, Game, GameState, Seat } from "../../engine/game.ts";
import type { Frame } from "../../engine/match.ts";
import { Refusal } from "../../engine/refusal.ts";
import { resolveRules } from "../../engine/rules.ts";
import { findGame } from "../../games/catalogue.ts";
import type { Player, Prompt, Table } from "../../play/table.ts";
import { SMALL_ROOM } from "../../room/game-settings.ts";
import { numberedName, unpackIds } from "../../room/numbering.ts";
import { notifyOfFailure } from "../../ui/notices.tsx";
import { shownView } from "./shown-names.ts";

/** Names by seat. A name that this device is not told is blank, and the log counts such players instead. */
function playersOf({ idJumps, totals, you, players: roster, namedWinners }: RoomView): Player[] {
  const ids = unpackIds(idJumps, totals.length);
  const everyoneShown = you === null || roster !== null || ids.length <= SMALL_ROOM;
  const players = ids.map((id): Player => ({ name: everyoneShown ? numberedName(id) : "", computer: null }));
  const known = [
    ...namedWinners.map((winner) => ({ ...winner, computer: null })),
    ...(roster ?? []),
    ...(you ? [you] : []),
  ];
  for (const { seat, name, computer } of known)
    if (seat !== null && seat < ids.length) players[seat] = { name, computer };
  return players;
}

/** One game in a room, as this device's screen sees it. */
export class RoomTable implements Table {
  readonly game: Game;
  readonly opening: GameState;
  readonly frames: readonly Frame[];
  readonly hostRolls: boolean;
  readonly #connection: RoomConnection;
  #view: RoomView;
  #players: readonly Player[] | undefined;

  constructor(connection: RoomConnection) {
    const { history } = connection;
    const view = shownView(connection);
    if (!history) throw new Refusal("not-now", "The game has not started yet.");
    this.game = findGame(view.game);
    this.opening = history.opening;
    this.frames = history.frames;
    this.hostRolls = this.game.sharesRolls?.(resolveRules(this.game.rules, view.rules)) ?? false;
    this.#connection = connection;
    this.#view = view;
  }

  get you(): Seat | null {
    return this.#view.seat;
  }

  get players(): readonly Player[] {
    this.#players ??= playersOf(this.#view);
    return this.#players;
  }

  get decided(): readonly Seat[] {
    return this.#view.decided;
  }

  get prompt(): Prompt {
    const { actions } = this.#connection;
    const { over, seat } = this.#view;
    if (over) return { kind: "over" };
    if (seat === null) return { kind: "waiting" };
    if (this.hostRolls)
      return actions.includes("sit")
        ? { kind: "answer", seat, stands: !actions.includes("stand") }
        : { kind: "waiting" };
    return actions.includes("roll")
      ? { kind: actions.includes("sit") ? "choice" : "roll", seats: [seat] }
      : { kind: "waiting" };
  }

  roll(): void {
    this.#connection.roll().catch(notifyOfFailure);
  }

  choose(_seats: readonly Seat[], action: Action): void {
    this.#connection.choose(action).catch(notifyOfFailure);
  }

  advance(): void {
    throw new Refusal("not-now", "The server plays the computers' moves.");
  }

  watch(listener: () => void): () => void {
    return this.#connection.onChange(({ gameNumber }) => {
      // The next game gets a table of its own.
      if (gameNumber !== this.#view.gameNumber) return;
      this.#view = shownView(this.#connection);
      this.#players = undefined;
      listener();
    });
  }
}
