import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Seat } from "../../engine/game.ts";
import { seatsInPlay } from "../../engine/seats.ts";
import type { SkunkEvent, SkunkState } from "../../games/skunk/game.ts";
import { Figure } from "../boards/figure.tsx";
import { skunkIn } from "../boards/skunk-visit.tsx";
import type { Scene } from "../game/scene.ts";

interface NameBoardProps {
  readonly scene: Scene<SkunkState, SkunkEvent>;
  readonly hideSums: boolean;
  readonly mayToggle: (seat: Seat) => boolean;
  readonly onToggle: (seat: Seat) => void;
}

const MOST_COLUMNS = 4;
const MOST_ROWS = 12;

const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** The class, a button each: tap a name as its owner sits. */
export function NameBoard({ scene, hideSums, mayToggle, onToggle }: NameBoardProps): JSX.Element {
  const { players, state, winners, verdict } = scene;
  const typed = useSignal("");
  const standing = new Set(verdict ? winners : seatsInPlay(scene.next));
  const hit = new Set(skunkIn(scene)?.seats);
  const columns = Math.min(MOST_COLUMNS, Math.ceil(players.length / MOST_ROWS));
  const rows = Math.ceil(players.length / columns);
  const wanted = plain(typed.value);
  const found = wanted
    ? players.findIndex(({ name }, seat) => standing.has(seat) && plain(name).startsWith(wanted))
    : -1;

  return (
    <section class="name-board card" aria-label="The class">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (found < 0 || !mayToggle(found)) return;
          onToggle(found);
          typed.value = "";
        }}
      >
        <h2>{verdict ? "Final totals" : `${standing.size} of ${players.length} standing`}</h2>
        <input
          class="input"
          aria-label="Type the start of a name, then Enter to sit them"
          placeholder="Type a name, Enter"
          autocomplete="off"
          value={typed.value}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
        />
      </form>
      <div
        class="names"
        style={{ "--rows": rows, "--rows-in-view": Math.min(rows, MOST_ROWS + 2), "--columns": columns }}
      >
        {players.map(({ name }, seat) => (
          <button
            key={seat}
            type="button"
            class={`${standing.has(seat) ? "lit" : ""} ${seat === found ? "found" : ""}`}
            title={name}
            aria-pressed={!verdict && !standing.has(seat)}
            aria-disabled={!mayToggle(seat) || undefined}
            onClick={() => mayToggle(seat) && onToggle(seat)}
          >
            <Figure
              seat={seat}
              pose={standing.has(seat) ? "standing" : "sitting"}
              mood={winners.includes(seat) ? "winner" : hit.has(seat) ? "skunked" : "calm"}
            />
            <bdi>{name}</bdi> {!hideSums && <b>{state.totals[seat]}</b>}
          </button>
        ))}
      </div>
    </section>
  );
}
