import { dot, ruleX, ruleY, text } from "@observablehq/plot";
import type { JSX } from "preact";
import { honoursOf } from "../../classroom/debrief.ts";
import type { GameSummary, PupilSummary } from "../../classroom/game-summary.ts";
import { at } from "../../engine/seats.ts";
import { listOf } from "../../engine/text.ts";
import { decimal, signed } from "../../table/format.ts";
import { Chart, seriesColour } from "../charts/chart.tsx";
import { SIDES, sidesFor } from "../charts/labels.ts";

const HEIGHT = 340;
const NAMES_SHOWN = 4;

function Honour({
  title,
  pupils,
  detail,
}: {
  title: string;
  pupils: readonly PupilSummary[];
  detail: (pupil: PupilSummary) => string;
}): JSX.Element | null {
  const names = pupils.map(({ name }) => `\u2068${name}\u2069`);
  const shown =
    names.length > NAMES_SHOWN
      ? [...names.slice(0, NAMES_SHOWN - 1), `${names.length - NAMES_SHOWN + 1} more`]
      : names;
  return pupils[0] ? (
    <div class="honour">
      <h2>{title}</h2>
      <b>{listOf(shown)}</b>
      <p>{detail(pupils[0])}</p>
    </div>
  ) : null;
}

/** Pupils who made the same choices on the same dice share a dot. */
function spotsOf(pupils: readonly PupilSummary[]): { luck: number; choices: number; text: string }[] {
  const groups = new Map<string, PupilSummary[]>();
  for (const pupil of pupils) {
    const key = `${decimal(pupil.luck)} ${decimal(pupil.cost)}`;
    groups.set(key, [...(groups.get(key) ?? []), pupil]);
  }
  return Array.from(groups.values(), (group) => {
    const { name, luck, cost } = at(group, 0);
    const short = name.replace(/^(\S+) \D.*/, "$1");
    return { luck, choices: -cost, text: group.length > 1 ? `${short} +${group.length - 1}` : short };
  }).sort((a, b) => b.choices - a.choices);
}

export function LuckSlide({ game }: { game: GameSummary }): JSX.Element {
  const { highestTotal, bestDecisions } = honoursOf(game);
  const spots = spotsOf(game.pupils);
  const lucks = spots.map(({ luck }) => luck);
  const [unluckiest, luckiest] = [Math.min(-5, ...lucks), Math.max(5, ...lucks)];
  const worst = Math.min(-5, ...spots.map(({ choices }) => choices));
  const place = { x: "luck", y: "choices" };
  return (
    <div class="side-by-side wide-first">
      <Chart
        title="Luck against choices, for each pupil"
        description={`Luck ran from ${signed(Math.min(...lucks))} to ${signed(Math.max(...lucks))} points. Choices gave up at most ${decimal(Math.max(...game.pupils.map(({ cost }) => cost)))}.`}
        figures={{
          headings: ["Pupil", "Expected", "Luck", "Choices", "Total"],
          rows: game.pupils.map(({ name, expected, luck, cost, total }) => [
            name,
            decimal(expected),
            signed(luck),
            signed(-cost),
            total,
          ]),
        }}
        draw={(width) => {
          const sides = sidesFor(
            spots.map(({ luck, choices, text: label }) => ({
              text: label,
              x: (luck / (luckiest - unluckiest)) * (width - 130),
              y: (choices / worst) * (HEIGHT - 114),
            })),
          );
          return {
            height: HEIGHT,
            x: {
              label: "Luck: points that the dice gave or took",
              domain: [unluckiest, luckiest],
              inset: 30,
            },
            y: {
              label: "Choices: points given up (0 is perfect)",
              domain: [worst, 0],
              inset: 20,
              grid: true,
            },
            marks: [
              ruleX([0], { strokeOpacity: 0.4 }),
              ruleY([0], { strokeOpacity: 0.4 }),
              dot(spots, { ...place, r: 5.5, fill: seriesColour(0) }),
              ...SIDES.map((side) =>
                text(
                  spots.filter((_, index) => sides[index] === side),
                  {
                    ...place,
                    text: "text",
                    dx: 8 * side[0],
                    dy: side[1],
                    textAnchor: side[0] === 0 ? "middle" : side[0] > 0 ? "start" : "end",
                  },
                ),
              ),
            ],
          };
        }}
      />
      <div class="stack">
        <Honour
          title="Best decisions"
          pupils={bestDecisions}
          detail={({ cost }) => `Gave up ${decimal(cost)} points by choice`}
        />
        <Honour title="Highest total" pupils={highestTotal} detail={({ total }) => `Scored ${total}`} />
        <p>
          Your total is the {decimal(game.expectedTotal)} that perfect play expects, plus your luck, less what
          your choices gave up.
        </p>
      </div>
    </div>
  );
}
