import { setTimeout as sleep } from "node:timers/promises";
import { type HostConnection, hostRoom, joinRoom, type RoomConnection } from "../src/client/index.ts";
import { type OpenLink, socketLink } from "../src/client/link.ts";
import type { Random } from "../src/engine/dice.ts";
import { Refusal } from "../src/engine/refusal.ts";
import { at } from "../src/engine/seats.ts";
import { throwKey } from "../src/room/proof.ts";
import type { RoomSettings } from "../src/room/settings.ts";
import type { Acknowledged, ClientHistory } from "./checks.ts";

const PACES: readonly Partial<RoomSettings>[] = [
  { pace: "hand" },
  { pace: "timer", seconds: 2, undecided: "stand" },
  { pace: "all-decided" },
];
const LONGEST_DELAY_MS = 2000;
const ONE_SITS_IN = 4;
const TIMEOUT_MS = 120_000;

/** A real link, which notes every command that a server says it has stored. */
function notingLink(url: string, acknowledged: Acknowledged[]): OpenLink {
  let clients = 0;
  return (listener) => {
    const link = socketLink(url, String(clients++))(listener);
    return {
      close: link.close,
      async request(request): ReturnType<typeof link.request> {
        const reply = await link.request(request);
        if (request.type === "command" && !reply.error)
          acknowledged.push({ id: request.id, command: request.command, threw: reply.threw === true });
        return reply;
      },
    };
  };
}

/** A host, pupils and a computer, who play game after game and remember what they were told. */
export class Classroom {
  /** Once true, the game in play is the last. */
  finishing = false;
  readonly #host: HostConnection;
  readonly #everyone: readonly RoomConnection[];
  readonly #acknowledged: readonly Acknowledged[];
  readonly #shown = new Set<string>();
  readonly #hashes = new Map<number, string>();
  #starting = false;

  private constructor(host: HostConnection, pupils: RoomConnection[], acknowledged: Acknowledged[]) {
    this.#host = host;
    this.#everyone = [host, ...pupils];
    this.#acknowledged = acknowledged;
    for (const connection of this.#everyone) this.#noteWhatIsShown(connection);
  }

  static async open(url: string, number: number, size: number, random: Random): Promise<Classroom> {
    const acknowledged: Acknowledged[] = [];
    const link = notingLink(url, acknowledged);
    const settings = at(PACES, number % PACES.length);
    const host = await hostRoom(link, {
      game: "skunk",
      rules: { word: "GO" },
      settings,
      patience: TIMEOUT_MS,
    });
    const joining = Array.from({ length: size }, () =>
      joinRoom(link, { code: host.code, patience: TIMEOUT_MS }),
    );
    const classroom = new Classroom(host, await Promise.all(joining), acknowledged);
    await host.addComputer("random");
    for (const connection of classroom.#everyone) void classroom.#play(connection, random);
    return classroom;
  }

  get hasChosen(): boolean {
    return this.#acknowledged.some(({ command }) => command.type === "choose");
  }

  get hasFinished(): boolean {
    return this.#everyone.every(({ view }) => view.over) && !this.#starting;
  }

  get history(): ClientHistory {
    return {
      code: this.#host.code,
      acknowledged: this.#acknowledged,
      shown: [...this.#shown].map((text) => JSON.parse(text)),
      hashes: Object.fromEntries(this.#hashes),
      endings: this.#everyone.map(({ view, status }) => ({
        status,
        game: view.gameNumber,
        state: view.state,
      })),
    };
  }

  /** Stores a harmless change. The test that it gives holds once every client is connected and has seen it. */
  async probe(): Promise<() => boolean> {
    const nameFilter = !this.#host.view.settings.nameFilter;
    await this.#host.configure({ nameFilter });
    return () =>
      this.#everyone.every(
        ({ status, view }) => status === "connected" && view.settings.nameFilter === nameFilter,
      );
  }

  close(): void {
    for (const connection of this.#everyone) connection.close();
  }

  #noteWhatIsShown(connection: RoomConnection): void {
    let seen = { game: 0, moves: 0 };
    connection.onChange(({ gameNumber: game, hash }) => {
      const frames = connection.history?.frames ?? [];
      for (let index = seen.game === game ? seen.moves : 0; index < frames.length; index++) {
        const dice = throwKey(at(frames, index).move);
        if (dice) this.#shown.add(JSON.stringify({ game, index, dice }));
      }
      seen = { game, moves: frames.length };
      if (hash && !this.#hashes.has(game)) this.#hashes.set(game, hash);
    });
  }

  async #play(connection: RoomConnection, random: Random): Promise<void> {
    while (connection.status !== "closed") {
      const isHost = connection === this.#host;
      await sleep((isHost ? LONGEST_DELAY_MS / 2 : 0) + random(LONGEST_DELAY_MS));
      try {
        if (isHost) await this.#runTheGame();
        else if (connection.actions.includes("sit"))
          await connection.choose(random(ONE_SITS_IN) === 0 ? "sit" : "stand");
      } catch (error) {
        // A move may well be too late. What counts is that the acknowledged ones are kept.
        if (!(error instanceof Refusal)) throw error;
      }
    }
  }

  async #runTheGame(): Promise<void> {
    const { phase, settings } = this.#host.view;
    if (phase === "playing" && settings.pace === "hand") await this.#host.roll();
    if (phase === "playing" || (phase === "over" && this.finishing)) return;
    this.#starting = true;
    await this.#host.rematch().finally(() => {
      this.#starting = false;
    });
  }
}
