import type { Revisions, Shared, Snapshot, Update, You } from "../../room/messages.ts";
import type { Failure } from "../../room/refusal.ts";
import { noPlace } from "../../room/refusal.ts";
import { actorOf } from "../../room/room.ts";
import type { Room } from "../../room/room-state.ts";
import {
  getsProgress,
  getsRoster,
  progressOf,
  rosterOf,
  sharedOf,
  snapshotOf,
  type Viewer,
  youOf,
} from "../../room/views.ts";
import { packMove } from "../../room/wire-moves.ts";
import type { Peer, Services } from "./services.ts";

/** A peer in a room. A watcher has no token. */
export interface Attendee {
  readonly peer: Peer;
  readonly tokenHash: string | null;
  onClosed(): void;
}

/** The parts of an attendee's last snapshot that only another snapshot can update. */
interface LastSnapshot {
  readonly you: You;
  readonly hasRoster: boolean;
  readonly gameNumber: number;
}

const THROTTLE_MS = 150;
/** A longer roster is throttled, as progress is, so that a crowd's arrival costs few messages. */
const MAX_UNTHROTTLED_ROSTER = 100;

export function viewerOf(room: Room, tokenHash: string | null): Viewer | undefined {
  return tokenHash === null ? "watcher" : actorOf(room, tokenHash);
}

export function noPlaceFor({ members }: Room, { tokenHash }: Attendee): Failure {
  const { code, message } = noPlace(members.departureOf(tokenHash ?? ""));
  return { code, message };
}

function changesIn(old: Shared, shared: Shared): Partial<Shared> | undefined {
  const changed = Object.entries(shared).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(old[name as keyof Shared]),
  );
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

function samePlayer({ player: a }: You, { player: b }: You): boolean {
  return (
    a?.id === b?.id &&
    a?.name === b?.name &&
    a?.seat === b?.seat &&
    a?.computer === b?.computer &&
    a?.strategy === b?.strategy
  );
}

/** Tells this server's attendees of one room what has changed. It is only ever shown a committed room. */
export class Audience {
  readonly #services: Pick<Services, "broadcast">;
  readonly #code: string;
  readonly #attendees = new Map<Attendee, LastSnapshot>();
  readonly #hostsAndWatchers = new Set<Attendee>();
  readonly #requestPublish: () => void;
  #published: (Revisions & { shared: Shared; moves: number }) | undefined;
  #sent = { roster: 0, progress: 0, at: 0 };
  #throttleTimer: NodeJS.Timeout | undefined;

  constructor(services: Pick<Services, "broadcast">, code: string, requestPublish: () => void) {
    this.#services = services;
    this.#code = code;
    this.#requestPublish = requestPublish;
  }

  get size(): number {
    return this.#attendees.size;
  }

  get hostsAndWatchers(): ReadonlySet<Attendee> {
    return this.#hostsAndWatchers;
  }

  /** The revisions that the attendees have been sent. */
  get revisions(): Revisions {
    return { revision: this.#published?.revision ?? 0, rosterRevision: this.#sent.roster };
  }

  /** Adds the attendee if they are new, and gives their snapshot. */
  snapshotFor(attendee: Attendee, room: Room, viewer: Viewer): Snapshot {
    const snapshot = snapshotOf(
      room,
      viewer,
      this.#published?.revision === room.revision ? this.#published.shared : undefined,
    );
    if (!this.#attendees.has(attendee)) attendee.peer.subscribe(this.#code);
    if (getsProgress(viewer)) this.#hostsAndWatchers.add(attendee);
    this.#attendees.set(attendee, {
      you: snapshot.you,
      hasRoster: snapshot.roster !== null,
      gameNumber: room.games.length,
    });
    return snapshot;
  }

  remove(attendee: Attendee): void {
    this.#attendees.delete(attendee);
    this.#hostsAndWatchers.delete(attendee);
    attendee.peer.subscribe(null);
  }

  closeAll(failure: Failure): void {
    clearTimeout(this.#throttleTimer);
    for (const attendee of this.#attendees.keys()) this.#close(attendee, failure);
  }

  publish(room: Room): void {
    const old = this.#published;
    const moves = room.games.at(-1)?.match.moves ?? [];
    const shared = old?.revision === room.revision ? old.shared : sharedOf(room);
    this.#published = {
      revision: room.revision,
      rosterRevision: room.rosterRevision,
      shared,
      moves: moves.length,
    };
    if (!old) return;

    if (old.rosterRevision !== room.rosterRevision) this.#resendStaleSnapshots(room);
    if (old.revision !== room.revision && old.shared.gameNumber === shared.gameNumber) {
      const update: Update = {
        base: old.revision,
        revision: room.revision,
        set: changesIn(old.shared, shared),
        moves: moves.length > old.moves ? moves.slice(old.moves).map(packMove) : undefined,
      };
      this.#services.broadcast(this.#code, ["update", update]);
    }
    this.#sendRosterAndProgress(room);
  }

  #close(attendee: Attendee, failure: Failure): void {
    this.remove(attendee);
    attendee.peer.send(["closed", failure]);
    attendee.onClosed();
  }

  #resendStaleSnapshots(room: Room): void {
    for (const [attendee, last] of this.#attendees) {
      const viewer = viewerOf(room, attendee.tokenHash);
      if (viewer === undefined) this.#close(attendee, noPlaceFor(room, attendee));
      else if (viewer === "watcher" && room.settings.locked)
        this.#close(attendee, { code: "room-locked", message: "The host has locked this room." });
      else if (
        last.gameNumber !== room.games.length ||
        last.hasRoster !== getsRoster(room, viewer) ||
        !samePlayer(last.you, youOf(room, viewer))
      ) {
        attendee.peer.send(["snapshot", this.snapshotFor(attendee, room, viewer)]);
      }
    }
  }

  #sendRosterAndProgress(room: Room): void {
    const time = performance.now();
    const due = time - this.#sent.at >= THROTTLE_MS;
    if (this.#sent.roster !== room.rosterRevision && (due || room.members.count <= MAX_UNTHROTTLED_ROSTER)) {
      const [forHost, forOthers] = [rosterOf(room, true), rosterOf(room, false)];
      for (const [{ peer }, { you, hasRoster }] of this.#attendees)
        if (hasRoster) peer.send(["roster", you.role === "host" ? forHost : forOthers]);
      this.#sent.roster = room.rosterRevision;
    }
    if (this.#sent.progress === room.serial) return;
    if (due) {
      const progress = progressOf(room);
      for (const { peer } of this.#hostsAndWatchers) peer.send(["progress", progress]);
      this.#sent = { ...this.#sent, progress: room.serial, at: time };
    } else {
      this.#throttleTimer ??= setTimeout(() => {
        this.#throttleTimer = undefined;
        this.#requestPublish();
      }, THROTTLE_MS).unref();
    }
  }
}
