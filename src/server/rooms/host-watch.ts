import type { Room } from "../../room/room-state.ts";
import type { Write } from "./due-tasks.ts";

/** A reload or a brief drop of the network is not worth telling the class about. */
const GRACE_MS = 3000;

/** Tells a room when its host goes and comes back. This only informs the players, and never decides a move. */
export class HostWatch {
  /** When this server may say that the host has gone, if it has not heard of them by then. */
  dueBy = Number.POSITIVE_INFINITY;

  /** The host was last known to be here, or on some other server, at this time. */
  sawHostAt(time: number): void {
    this.dueBy = time + GRACE_MS;
  }

  check(room: Room, hostIsHere: boolean, now: number, write: Write): void {
    // The clock may have been set back since the host was seen.
    if (Number.isFinite(this.dueBy)) this.dueBy = Math.min(this.dueBy, now + GRACE_MS);
    const overdue = now >= this.dueBy;
    if (overdue) this.dueBy = Number.POSITIVE_INFINITY;
    if (room.opening.ranking) return;
    if (room.hostAway ? hostIsHere : overdue && !hostIsHere) write({ type: "host-away", away: !hostIsHere });
  }
}
