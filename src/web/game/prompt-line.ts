import { at } from "../../engine/seats.ts";
import { countOf } from "../../engine/text.ts";
import { commentatorOf } from "../../table/commentary/commentary.ts";
import { namesOf } from "../../table/commentary/commentator.ts";
import { YOU } from "../../table/opponents.ts";
import { findTally, peopleAt, type Tally } from "../../table/results.ts";
import type { Table } from "../../table/table.ts";
import { namesAt } from "./scene.ts";
import type { Showing } from "./stage.ts";

function resultsLine(table: Table, tallies: readonly Tally[]): string {
  const people = peopleAt(table);
  const lines = people.flatMap((seat) => {
    const tally = findTally(tallies, table, seat);
    if (!tally) return [];
    const wins = countOf(tally.wins, "win");
    if (people.length > 1) return `${at(table.players, seat).name}: ${wins}`;
    const best = `Your best total: ${tally.best}`;
    if (table.players.length === 1) return best;
    return [best, `${wins}, ${countOf(tally.losses, "loss", "losses")}, ${countOf(tally.ties, "tie")}`];
  });
  return lines.join(" · ");
}

/** What to do next, in a sentence. Empty while there is nothing to do but watch. */
export function promptLine(table: Table, { scene, prompt }: Showing, tallies: readonly Tally[]): string {
  if (!prompt || prompt.kind === "automatic") return "";
  if (prompt.kind === "over") return resultsLine(table, tallies);
  const { verbs, tip } = commentatorOf(table.game);
  const names = namesAt(table);
  const who = namesOf(names, prompt.kind === "secret" ? [prompt.seat] : prompt.seats);
  if (prompt.kind === "secret") return `${who}: choose in secret.`;

  const address = who === YOU || peopleAt(table).length === 1 ? "" : `${who}: `;
  if (prompt.kind === "roll") return `${address}Throw the dice!${scene.lastRoll ? "" : ` ${tip}`}`;
  const standers = scene.decided.filter((seat) => !prompt.seats.includes(seat));
  const declared = standers.length > 0 ? `${namesOf(names, standers)} will stand. ` : "";
  const points = table.game.pointsAtStake(scene.state);
  return `${declared}${address}One more roll, or ${verbs.sit.toLowerCase()} and bank ${points}?`;
}
