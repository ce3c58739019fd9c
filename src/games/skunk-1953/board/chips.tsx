import type { JSX } from "preact";

const PER_STACK = 10;
const MOST_DRAWN = 100;

/** Chips in stacks of ten. */
export function ChipStacks({ count }: { count: number }): JSX.Element {
  const drawn = Math.min(count, MOST_DRAWN);
  const width = Math.max(1, Math.ceil(drawn / PER_STACK)) * 15;
  return (
    <svg class="chips" viewBox={`0 0 ${width} 26`} aria-hidden="true">
      {Array.from({ length: drawn }, (_, chip) => (
        <ellipse
          key={chip}
          cx={7.5 + 15 * Math.floor(chip / PER_STACK)}
          cy={22.5 - 2.1 * (chip % PER_STACK)}
          rx="6.5"
          ry="3"
        />
      ))}
    </svg>
  );
}
