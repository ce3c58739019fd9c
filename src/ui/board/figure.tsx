import "./figure.css";
import type { JSX } from "preact";
import type { Seat } from "../../engine/game.ts";

export type Pose = "standing" | "sitting";
export type Mood = "calm" | "skunked" | "winner";

export const SEAT_COLOURS = 8;

interface FigureProps {
  readonly seat: Seat;
  readonly robot?: boolean;
  readonly pose: Pose;
  readonly mood?: Mood;
}

const ARMS: Readonly<Record<Mood, string>> = {
  calm: "M21 46l-8 14M39 46l8 14",
  skunked: "M21 46L9 42l5-10M39 46l12-4-5-10",
  winner: "M21 45L8 31M39 45l13-14",
};

/** A player, on their feet or on a tree stump. */
export function Figure({ seat, robot, pose, mood = "calm" }: FigureProps): JSX.Element {
  return (
    <svg
      class={`figure ${pose} ${mood}`}
      data-seat={seat % SEAT_COLOURS}
      viewBox="0 -6 60 98"
      aria-hidden="true"
    >
      <ellipse class="figure-shadow" cx="30" cy="88" rx="22" ry="4" />
      <g class="figure-stump">
        <path d="M4 78h52l2 10q-28 6-56 0z" fill="#9a653a" />
        <ellipse cx="30" cy="78" rx="26" ry="6" fill="#e6bd87" />
      </g>
      <g class="figure-body">
        <path class="figure-limbs" d={ARMS[mood]} />
        <rect x="18" y="39" width="24" height="27" rx={robot ? 6 : 11} />
        {robot ? (
          <>
            <path class="figure-aerial" d="M30 12V5" />
            <circle cx="30" cy="4" r="3" />
            <rect x="13" y="11" width="34" height="27" rx="8" />
            <rect class="figure-screen" x="17" y="16" width="26" height="18" rx="5" />
          </>
        ) : (
          <circle cx="30" cy="24" r="16" />
        )}
        {mood === "skunked" ? (
          <path class="figure-face" d="M22 20l5 5m0-5l-5 5M33 20l5 5m0-5l-5 5M25 31q2.5-3 5 0t5 0" />
        ) : (
          <path class="figure-face" d="M24 21v3M36 21v3M25 29q5 4 10 0" />
        )}
        {mood === "winner" && <path class="figure-crown" d="M18 12L16-3l8 6 6-8 6 8 8-6-2 15z" />}
      </g>
      <path
        class="figure-limbs"
        d={pose === "standing" ? "M25 63l-1 22h-3M35 63l1 22h3" : "M25 80l-7 1 5 8M35 80l7 1-5 8"}
      />
    </svg>
  );
}
