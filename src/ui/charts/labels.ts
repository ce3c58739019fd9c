/** A point in the chart's own units. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** The middle of a label, and the point on its edge from which a line leads to its dot. */
export interface LabelPlace {
  readonly middle: Point;
  readonly edge: Point;
}

const LETTER_WIDTH = 6.8;
const LINE_HEIGHT = 14;
const DOT_WIDTH = 10;
/** A line may be this much longer to avoid touching one dot, line or label. */
const CROSSING_COST = 25;
const GAPS = Array.from({ length: 20 }, (_, ring) => 8 + 7 * ring);
/** These are fractions of a turn from the right, with the most natural first. */
const DIRECTIONS = [12, 4, 0, 8, 14, 10, 2, 6, 13, 11, 3, 5, 15, 9, 1, 7].map((step) => step / 16);

function overlap(one: Box, other: Box): boolean {
  return (
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 &&
    Math.abs(one.y - other.y) < (one.height + other.height) / 2
  );
}

/** Every place around a dot for a label of this width, with the points that its line passes through. */
function placesAround({ x, y }: Point, width: number): (LabelPlace & { gap: number; line: Box[] })[] {
  return GAPS.flatMap((gap) =>
    DIRECTIONS.map((turn) => {
      const [across, down] = [Math.cos(2 * Math.PI * turn), Math.sin(2 * Math.PI * turn)];
      const along = (distance: number): Box => ({
        x: x + across * distance,
        y: y + down * distance,
        width: 2,
        height: 2,
      });
      const edge = along(gap);
      const middle = {
        x: edge.x + (Math.round(across) * width) / 2,
        y: edge.y + (Math.round(down) * LINE_HEIGHT) / 2,
      };
      return { gap, edge, middle, line: GAPS.filter((distance) => distance <= gap).map(along) };
    }),
  );
}

/** Finds each dot's label a free place with a short, clear line to the dot, or undefined if there is none. */
export function placeLabels(
  dots: readonly (Point & { readonly text: string })[],
  frame: { readonly width: number; readonly height: number },
): (LabelPlace | undefined)[] {
  const taken: Box[] = dots.map(({ x, y }) => ({ x, y, width: DOT_WIDTH, height: DOT_WIDTH }));
  const isTaken = (box: Box): boolean => taken.some((other) => overlap(other, box));
  return dots.map((dot) => {
    const size = { width: dot.text.length * LETTER_WIDTH + 6, height: LINE_HEIGHT };
    let best: (LabelPlace & { line: Box[] }) | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const place of placesAround(dot, size.width)) {
      const { middle, gap, line } = place;
      const inFrame =
        Math.abs(2 * middle.x - frame.width) <= frame.width - size.width &&
        Math.abs(2 * middle.y - frame.height) <= frame.height - size.height;
      if (gap >= least || !inFrame || isTaken({ ...middle, ...size })) continue;
      const cost = gap + CROSSING_COST * line.filter(isTaken).length;
      if (cost < least) [best, least] = [place, cost];
    }
    if (best) taken.push({ ...best.middle, ...size }, ...best.line);
    return best;
  });
}
