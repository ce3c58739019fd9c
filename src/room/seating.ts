// Who gets a seat, and what becomes of it when they go.
import { countOf } from "../engine/text.ts";
import { parseGameId } from "../games/catalogue.ts";
import { opponentName } from "../table/opponents.ts";
import type { Bill } from "./bill.ts";
import { checkComputer } from "./computers.ts";
import { DealtGame } from "./dealt-game.ts";
import type { Member, Newcomer } from "./members.ts";
import { refusal } from "./refusal.ts";
import { gameInPlay, type Room } from "./room-state.ts";

const MAX_GAMES = 200;
const MAX_COMPUTERS = 20;

/** A late arrival gets a seat if the game can take one, and a round is still to come. */
function canSeatLate({ bill, match, seated }: DealtGame): boolean {
  const joined = seated.length < bill.capacity ? bill.game.applyJoin?.(match.state).state : undefined;
  return joined !== undefined && (bill.game.willPlay?.(joined, seated.length) ?? true);
}

export function admit(room: Room, newcomer: Newcomer): void {
  const { members, bill } = room;
  if (members.count >= bill.capacity)
    throw refusal("room-full", `This room is full: it holds ${countOf(bill.capacity, "player")}.`);
  const member = members.add(newcomer);
  const game = gameInPlay(room);
  if (room.games.length === 0) member.seat = members.count - 1;
  else if (game && canSeatLate(game)) member.seat = game.admit(member);
}

export function admitComputer(room: Room, strategy: string): void {
  const { members, bill } = room;
  checkComputer(strategy, bill);
  if (members.present().filter(({ computer }) => computer).length >= MAX_COMPUTERS) {
    throw refusal("room-full", `A room holds ${MAX_COMPUTERS} computers at most.`);
  }
  const wanted = opponentName(parseGameId(bill.game.id), strategy);
  let nickname = wanted;
  for (let number = 2; members.isTaken(nickname); number++) nickname = `${wanted} ${number}`;
  admit(room, { name: null, nickname, computer: strategy });
}

function seatInOrder(members: readonly Member[]): void {
  members.forEach((member, seat) => {
    member.seat = seat;
  });
}

/** A game that cannot lose a seat hands it to a computer until the end. */
export function dismiss(room: Room, member: Member): void {
  const game = gameInPlay(room);
  room.members.remove(member);
  if (room.games.length === 0) seatInOrder(room.members.present());
  if (!game || member.seat === null) return;
  if (game.bill.game.applyLeave) game.match.play({ leave: member.seat });
  else member.computer ??= "classic";
}

/** Everyone keeps their chips for a rematch, and a newcomer gets the usual number. */
function carriedChips({ games }: Room, bill: Bill, members: readonly Member[]): number[] | undefined {
  const last = games.at(-1);
  const held = last?.match.over && last.bill.game === bill.game ? last.match.chips : undefined;
  if (!last || !held) return undefined;
  const usual = bill.game.chips?.(bill.game.start({ rules: last.match.rules, seats: 1 }))[0] ?? 0;
  return members.map(({ seat }) => (seat === null ? usual : (held[seat] ?? usual)));
}

export function dealGame(room: Room, bill: Bill): DealtGame {
  const members = room.members.present();
  if (members.length > bill.capacity) {
    throw refusal(
      "room-full",
      `These rules are for ${bill.capacity} players at most, and the room has ${members.length}.`,
    );
  }
  if (members.length < bill.game.seats.min) {
    throw refusal(
      "bad-players",
      `${bill.game.title} needs at least ${countOf(bill.game.seats.min, "player")}.`,
    );
  }
  if (room.games.length >= MAX_GAMES)
    throw refusal("room-full", `A room lasts for ${MAX_GAMES} games. Open a new one.`);
  for (const { computer } of members) if (computer) checkComputer(computer, bill);
  const game = new DealtGame(bill, members, room.nextSecret, carriedChips(room, bill, members));
  seatInOrder(members);
  room.bill = bill;
  room.games.push(game);
  return game;
}
