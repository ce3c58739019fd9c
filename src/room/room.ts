// A room as a pure state machine: its log's entries go in, one at a time.
import { obey, start } from "./commands.ts";
import type { Actor, Entry, Opening } from "./entries.ts";
import { tidyName } from "./names.ts";
import { noRoom, refusal } from "./refusal.ts";
import { emptyRoom, type Room, requireGame } from "./room-state.ts";
import { admit, admitComputer } from "./seating.ts";

export const ADMITS_FOR_IDLE_HOURS = 12;

/** Enough for twenty games of a thousand players. */
export const MAX_ENTRIES = 400_000;

export function openRoom(opening: Opening): Room {
  const room = emptyRoom(opening);
  if (opening.ranking) {
    admit(room, { name: null, nickname: opening.ranking.nickname, tokenHash: opening.hostHash });
    admitComputer(room, "classic");
    // There is no next game, and no lot to draw.
    start(room, { game: 0, value: "", nextSecret: "" });
  }
  return room;
}

/** Whether the room's code lets a stranger in, to play or to watch. */
export function checkAdmitting({ opening, activeAt, settings }: Room, now: number): void {
  if (opening.ranking || now - activeAt > ADMITS_FOR_IDLE_HOURS * 3_600_000) throw noRoom();
  if (settings.locked) throw refusal("room-locked", "The host has locked this room. Ask them to unlock it.");
}

export function actorOf(room: Room, tokenHash: string): Actor | undefined {
  return tokenHash === room.opening.hostHash ? "host" : room.members.withToken(tokenHash)?.id;
}

export function hasObeyed(room: Room, actor: Actor, id: string): boolean {
  return room.commandIds.has(`${actor}/${id}`);
}

function claim(room: Room, tokenHash: string, passHash: string): void {
  const member = room.members.present().find((candidate) => candidate.passHash === passHash);
  if (!member) throw refusal("bad-pass", "That pass does not work. Ask the host for a new one.");
  room.members.update(member, { tokenHash, passHash: null, computer: null });
}

function carryOut(room: Room, entry: Entry): void {
  switch (entry.type) {
    case "join": {
      const { tokenHash, nickname, value } = entry;
      checkAdmitting(room, entry.at);
      admit(room, { name: entry.name === null ? null : tidyName(entry.name), nickname, tokenHash, value });
      break;
    }
    case "claim":
      claim(room, entry.tokenHash, entry.passHash);
      break;
    case "command":
      obey(room, entry.by, entry.command);
      room.commandIds.add(`${entry.by}/${entry.id}`);
      break;
    case "computer":
      requireGame(room).match.choose(entry.seat, entry.action);
      break;
    case "auto-roll":
      requireGame(room).closeAndThrow(room.settings.undecided);
      break;
    case "host-away":
      room.hostAway = entry.away;
      break;
    case "wake":
      break;
  }
}

type Kind = Exclude<Entry["type"], "command"> | Extract<Entry, { type: "command" }>["command"]["type"];

const ANSWERS: readonly Kind[] = ["choose", "computer"];
const PLAY: readonly Kind[] = [...ANSWERS, "roll", "auto-roll", "skip"];
const BY_THE_SERVER: readonly Kind[] = ["computer", "auto-roll", "wake", "host-away"];

function restartsTheWait(entry: Entry): boolean {
  if (entry.type !== "command") return entry.type === "wake";
  const { command } = entry;
  return (
    command.type === "start" ||
    (command.type === "configure" && ["paused", "pace", "seconds"].some((name) => name in command.settings))
  );
}

/** Applies one entry, or refuses it and changes nothing. */
export function applyEntry(room: Room, entry: Entry): void {
  const kind = entry.type === "command" ? entry.command.type : entry.type;
  if (room.serial >= MAX_ENTRIES && !BY_THE_SERVER.includes(kind))
    throw refusal("room-full", "This room has been used all it can be. Open a new one.");
  const match = room.games.at(-1)?.match;
  const [movesBefore, stateBefore] = [match?.moves.length, match?.state];
  carryOut(room, entry);

  const moved = match?.moves.length !== movesBefore;
  const sameDecision =
    match?.state.rolls === stateBefore?.rolls &&
    match?.state.round === stateBefore?.round &&
    match?.next.kind === "decision";
  if (restartsTheWait(entry) || (moved && (PLAY.includes(kind) || (kind !== "join" && !sameDecision))))
    room.waitingSince = entry.at;
  if (ANSWERS.includes(kind)) room.answeredAt = entry.at;
  if (!BY_THE_SERVER.includes(kind)) room.activeAt = entry.at;

  // Sealed answers and arrivals in the lobby come in their hundreds, and are no news to the other players.
  const next = match?.next;
  const quiet =
    !moved && (kind === "join" || (ANSWERS.includes(kind) && next?.kind === "decision" && next.sealed));
  room.serial++;
  if (!quiet) room.revision++;
  if (!PLAY.includes(kind) && !BY_THE_SERVER.includes(kind)) room.rosterRevision++;
}
