export interface Label {
  /** In the chart's own units. */
  readonly x: number;
  readonly y: number;
  readonly text: string;
}

export type Side = readonly [dx: number, dy: number];

/** Where a label may go beside its dot, in order of preference. */
export const SIDES: readonly Side[] = [
  [0, -13],
  [0, 14],
  [1, 0],
  [-1, 0],
];

const LETTER_WIDTH = 6.6;
const LINE_HEIGHT = 13;
const DOT_WIDTH = 12;

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

function overlap(one: Box, other: Box): boolean {
  return (
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 && Math.abs(one.y - other.y) < LINE_HEIGHT - 1
  );
}

/** For each label, a side on which it covers no dot and no earlier label. Undefined if there is none. */
export function sidesFor(labels: readonly Label[]): (Side | undefined)[] {
  const taken: Box[] = labels.map(({ x, y }) => ({ x, y, width: DOT_WIDTH }));
  return labels.map(({ x, y, text }) => {
    const width = text.length * LETTER_WIDTH;
    const boxAt = ([dx, dy]: Side): Box => ({ x: x + dx * (width / 2 + DOT_WIDTH * 0.7), y: y + dy, width });
    const side = SIDES.find((candidate) => !taken.some((box) => overlap(box, boxAt(candidate))));
    if (side) taken.push(boxAt(side));
    return side;
  });
}
