import "./line-up.css";
import type { JSX } from "preact";
import type { Seat } from "../../engine/game.ts";
import { seatsInPlay } from "../../engine/seats.ts";
import { MAX_LOCAL_SEATS } from "../../table/local-table.ts";
import type { Scene } from "../game/scene.ts";
import { Figure } from "./figure.tsx";

interface LineUpProps {
  readonly scene: Scene;
  /** Seats that the latest roll hit. */
  readonly hit: readonly Seat[];
  /** A word or two on what a seat is doing. */
  readonly status: (seat: Seat, inPlay: boolean) => string;
}

/** The players in a row, so that who stands and who sits is seen at a glance. */
export function LineUp({ scene, hit, status }: LineUpProps): JSX.Element {
  const inPlay = seatsInPlay(scene.next);
  if (scene.players.length > MAX_LOCAL_SEATS) {
    return (
      <p class="line-up-count">
        {scene.verdict ? "" : `${inPlay.length} of ${scene.players.length} standing`}
      </p>
    );
  }
  return (
    <ul class="line-up" aria-label="Players">
      {scene.players.map(({ name, computer }, seat) => {
        const won = scene.winners.includes(seat);
        const playing = inPlay.includes(seat);
        return (
          <li key={seat} data-seat={seat} class={playing || won ? "in-play" : undefined}>
            <Figure
              seat={seat}
              robot={computer !== null}
              pose={playing || won ? "standing" : "sitting"}
              mood={won ? "winner" : hit.includes(seat) ? "skunked" : "calm"}
            />
            <bdi class="line-up-name">{name}</bdi>
            <span class="line-up-status">
              {scene.verdict ? scene.state.totals[seat] : status(seat, playing)}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
