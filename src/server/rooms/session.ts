import { Refusal } from "../../engine/refusal.ts";
import { findGame, MAIN_GAME } from "../../games/catalogue.ts";
import { withRoomDefaults } from "../../room/game-settings.ts";
import type { Reply } from "../../room/messages.ts";
import { hashOf } from "../../room/proof.ts";
import { failureOf, refusal } from "../../room/refusal.ts";
import { type EnterRequest, parseRequest, type Request } from "../../room/requests.ts";
import { actorOf, checkAdmitting, hasAppliedCommand } from "../../room/room.ts";
import type { Room } from "../../room/room-state.ts";
import { playedGameOf, type Viewer } from "../../room/views.ts";
import { type Attendee, noPlaceFor, viewerOf } from "./audience.ts";
import type { Write } from "./due-tasks.ts";
import type { Hub } from "./hub.ts";
import type { LiveRoom } from "./live-room.ts";
import { joinEntry, storedCommand } from "./log-entries.ts";
import type { Peer } from "./services.ts";

/** The room that a connection is in. */
interface Visit {
  readonly code: string;
  readonly live: LiveRoom;
  readonly attendee: Attendee;
}

function requireViewer(room: Room, attendee: Attendee): Viewer {
  const viewer = viewerOf(room, attendee.tokenHash);
  if (viewer !== undefined) return viewer;
  const { code, message } = noPlaceFor(room, attendee);
  throw refusal(code, message);
}

function checkWatcherLimit({ audience }: LiveRoom, limit: number): void {
  if ([...audience.hostsAndWatchers].filter(({ tokenHash }) => tokenHash === null).length >= limit)
    throw refusal("room-full", "This room has all the watchers it can take.");
}

/** Handles one connection's requests. A connection is in one room at most. */
export class Session {
  readonly #hub: Hub;
  readonly #peer: Peer;
  #visit: Visit | undefined;
  #ended = false;

  constructor(hub: Hub, peer: Peer) {
    this.#hub = hub;
    this.#peer = peer;
  }

  /** Never rejects: whatever goes wrong becomes the reply's `error`. */
  async handle(message: unknown): Promise<Reply> {
    try {
      return await this.#serve(parseRequest(message));
    } catch (error) {
      if (error instanceof Refusal) return { error: failureOf(error) };
      this.#hub.services.logger.error({ err: error }, "a request failed");
      return { error: { code: "unavailable", message: "The server could not do that. Try again." } };
    }
  }

  end(): void {
    this.#ended = true;
    this.#depart();
  }

  #depart(): void {
    this.#visit?.live.depart(this.#visit.attendee);
    this.#visit = undefined;
  }

  #serve(request: Request): Promise<Reply> {
    if ("token" in request || request.type === "watch") return this.#enter(request);
    const visit = this.#visit;
    if (!visit) throw refusal("not-entered", "Host, join or resume a room first.");
    const { live, attendee } = visit;
    switch (request.type) {
      case "command":
        return this.#command(visit, request);
      case "record":
        return live.run({
          answer: (room) => {
            const viewer = requireViewer(room, attendee);
            return playedGameOf(room, request.asWatcher ? "watcher" : viewer, request.game);
          },
        });
      case "sync":
        return live.run({
          mayLag: true,
          answer: (room) => {
            const current =
              request.revision === room.revision && request.rosterRevision === room.rosterRevision;
            return current ? { now: this.#hub.services.now() } : this.#snapshot(visit, room);
          },
        });
      case "delete":
        return this.#delete(visit);
    }
  }

  async #enter(request: EnterRequest): Promise<Reply> {
    const { address } = this.#peer;
    const tokenHash = request.type === "watch" ? null : hashOf(request.token);
    if ("code" in request) {
      return this.#hub.codeGuard.guard(address, request, () =>
        this.#enterRoom(request.code, tokenHash, request),
      );
    }
    const wanted =
      request.type === "host"
        ? {
            game: request.game,
            rules: withRoomDefaults(findGame(request.game), request.rules),
            settings: request.settings,
          }
        : {
            game: MAIN_GAME.id,
            rules: {},
            settings: {},
            ranking: { player: hashOf(request.device), nickname: request.nickname },
          };
    const code = await this.#hub.open({ ...wanted, hostHash: hashOf(request.token) }, address);
    this.#hub.codeGuard.remember(address, code);
    return this.#enterRoom(code, tokenHash, request);
  }

  #enterRoom(code: string, tokenHash: string | null, request: EnterRequest): Promise<Reply> {
    const live = this.#hub.room(code);
    const onClosed = (): void => {
      if (this.#visit === visit) this.#visit = undefined;
    };
    const visit: Visit = { code, live, attendee: { peer: this.#peer, tokenHash, onClosed } };
    return live.run({
      batched: request.type === "join",
      // Coming back changes nothing, so a crowd that reconnects need not queue for the room's lock.
      change: request.type === "resume" ? undefined : (room, write) => this.#admit(room, write, request),
      answer: (room) => {
        requireViewer(room, visit.attendee);
        if (this.#ended) return {};
        this.#depart();
        // Counted here, as each one enters, so that a crowd in one batch cannot all take the last place.
        if (tokenHash === null) checkWatcherLimit(live, this.#hub.limits.watchersPerRoom);
        this.#visit = visit;
        return this.#snapshot(visit, room);
      },
    });
  }

  #admit(room: Room, write: Write, request: EnterRequest): void {
    const { random, now } = this.#hub.services;
    if (request.type === "watch") {
      checkAdmitting(room, now());
      return;
    }
    const tokenHash = hashOf(request.token);
    // A token that is already in is a resend, or a return.
    if (actorOf(room, tokenHash) !== undefined) return;
    if (request.type === "join")
      this.#withQuota(room, write, tokenHash)(joinEntry(room, request, random, now()));
    if (request.type === "claim") write({ type: "claim", tokenHash, passHash: hashOf(request.pass) });
  }

  /** The host has no quota, since the room is theirs to use up. */
  #withQuota({ opening }: Room, write: Write, tokenHash: string | null): Write {
    if (tokenHash === null || tokenHash === opening.hostHash) return write;
    return this.#hub.logQuota.limit(write, opening.code, this.#peer.address, tokenHash);
  }

  #snapshot(visit: Visit, room: Room): Reply {
    if (this.#visit !== visit) throw refusal("not-entered", "This connection has left the room.");
    const { live, attendee } = visit;
    return {
      snapshot: live.audience.snapshotFor(attendee, room, requireViewer(room, attendee)),
      now: this.#hub.services.now(),
    };
  }

  #command(
    { live, attendee }: Visit,
    { id, command }: Extract<Request, { type: "command" }>,
  ): Promise<Reply> {
    return live.run({
      batched: command.type === "choose" || command.type === "submit-strategy",
      afterDueTasks: command.type === "roll",
      change: (room, write) => {
        const by = requireViewer(room, attendee);
        if (by === "watcher") throw refusal("not-allowed", "Watchers can only watch.");
        if (hasAppliedCommand(room, by, id)) return;
        const writeWithinQuota = this.#withQuota(room, write, attendee.tokenHash);
        const stored = storedCommand(room, command, this.#hub.services.random);
        writeWithinQuota({ type: "command", by, id, command: stored });
      },
      answer: ({ games }) => {
        const { revisions } = live.audience;
        return command.type === "roll"
          ? { ...revisions, threw: games[command.game - 1]?.threwWith(command.step, command.value) }
          : revisions;
      },
    });
  }

  async #delete({ code, live, attendee }: Visit): Promise<Reply> {
    const viewer = await live.run({ answer: (room) => requireViewer(room, attendee) });
    if (viewer !== "host") throw refusal("not-allowed", "Only the host can delete the room.");
    await this.#hub.delete(code);
    return {};
  }
}
