import { fill } from "../../engine/message.ts";
import { at } from "../../engine/seats.ts";
import { countOf } from "../../engine/text.ts";
import { findTally, type PlayedTable, peopleAt, type Tally } from "../../play/results.ts";
import type { Table } from "../../play/table.ts";
import { namesAt } from "../../ui/board/scene.ts";
import { commentatorOf } from "../../words/commentary.ts";
import { namesOf } from "../../words/commentator.ts";
import type { Showing } from "./stage.ts";

export function resultsLine(table: PlayedTable, tallies: readonly Tally[]): string {
  const people = peopleAt(table);
  const lines = people.flatMap((seat) => {
    const tally = findTally(tallies, table, seat);
    if (!tally) return [];
    const wins = countOf(tally.wins, "win");
    if (people.length > 1) return `${at(table.players, seat).name}: ${wins}`;
    const best = `Best total ${tally.best}`;
    if (table.players.length === 1) return best;
    return [best, `${wins}, ${countOf(tally.losses, "loss", "losses")}, ${countOf(tally.ties, "tie")}`];
  });
  return lines.join(" · ");
}

/** What to do next, in a sentence. Empty while there is nothing to do but watch. */
export function promptLine(table: Table, { scene, prompt }: Showing): string {
  if (!prompt || prompt.kind === "automatic" || prompt.kind === "waiting" || prompt.kind === "over")
    return "";
  const { verbs, tip } = commentatorOf(table.game);
  const names = namesAt(table);
  const brief = (seats: readonly number[]): string =>
    seats.length > 2 ? countOf(seats.length, "player") : namesOf(names, seats);
  if (prompt.kind === "secret") return `Pass to ${brief([prompt.seat])}, who chooses in secret.`;
  const seats = prompt.kind === "answer" ? [prompt.seat] : prompt.seats;
  const who = brief(seats);

  const address = scene.you !== null || seats.length > 2 || peopleAt(table).length === 1 ? "" : `${who}: `;
  if (prompt.kind === "roll") return `${address}Throw the dice!${scene.lastRoll ? "" : ` ${tip}`}`;
  const standers = scene.decided.filter((seat) => !seats.includes(seat));
  const declared = standers.length > 0 ? `${brief(standers)} will stand. ` : "";
  const points = table.game.pointsAtStake(scene.state);
  // With more to say, the question is cut short to keep to one line on a phone.
  const question = declared ? "One more roll?" : fill(verbs.question, { points });
  return `${declared}${address}${question}`;
}
