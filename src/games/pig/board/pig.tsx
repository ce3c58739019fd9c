import "./pig.css";
import type { JSX } from "preact";

export type Mood = "calm" | "hungry" | "happy";

const MOUTHS: Readonly<Record<Mood, string>> = {
  calm: "M43 81q7 4 14 0",
  hungry: "M41 79q9 11 18 0z",
  happy: "M37 78q13 16 26 0z",
};

/** The pig's head, in a box 100 across. */
function Head({ mood }: { mood: Mood }): JSX.Element {
  return (
    <>
      <path class="pig-dark" d="M14 38Q4 14 14 8q16 0 26 14zM86 38Q96 14 86 8Q70 8 60 22z" />
      <ellipse class="pig-skin" cx="50" cy="55" rx="42" ry="39" />
      <ellipse class="pig-dark" cx="50" cy="62" rx="18" ry="12" />
      <path class="pig-eyes" d="M44 59v6M56 59v6" />
      {mood === "happy" ? (
        <path class="pig-line" d="M26 45q6-9 12 0M62 45q6-9 12 0" />
      ) : (
        <path class="pig-eyes" d="M32 40v4M68 40v4" />
      )}
      <path class={mood === "calm" ? "pig-line" : "pig-line pig-mouth"} d={MOUTHS[mood]} />
    </>
  );
}

/** The die has a pig where its 1 would be. */
export const PIG_PICTURE: JSX.Element = (
  <svg class="pig die-picture" viewBox="0 0 100 100" aria-hidden="true">
    <Head mood="happy" />
  </svg>
);

export function Pig({ mood }: { mood: Mood }): JSX.Element {
  return (
    <svg class={`pig whole ${mood}`} viewBox="0 0 170 135" aria-hidden="true">
      <path class="pig-tail" d="M150 72q14-2 12-12t-9-1t14 3" />
      <path class="pig-dark" d="M58 105h18v26H58zM120 105h18v26h-18z" />
      <ellipse class="pig-skin" cx="98" cy="80" rx="56" ry="42" />
      <path class="pig-mud" d="M108 58q16-8 22 6t-10 16t-12-22" />
      <Head mood={mood} />
    </svg>
  );
}
