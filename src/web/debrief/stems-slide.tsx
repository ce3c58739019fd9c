import type { JSX } from "preact";
import type { Debrief } from "../../classroom/debrief.ts";
import type { GameSummary } from "../../classroom/game-summary.ts";
import { mean, median, stemAndLeaf } from "../../classroom/statistics.ts";
import { brief, signed } from "../../table/format.ts";
import { FiguresTable } from "../charts/figures-table.tsx";

const MEASURES: Readonly<Record<string, (game: GameSummary) => string>> = {
  Mean: ({ totals }) => brief(mean(totals)),
  Median: ({ totals }) => brief(median(totals)),
  "Perfect play on the same dice": ({ perfectTotal }) => brief(perfectTotal),
  "Our mean against that": ({ totals, perfectTotal }) => signed(mean(totals) - perfectTotal),
};

export function StemsSlide({ latest, previous }: Debrief): JSX.Element {
  const before = previous?.totals ?? [];
  const games = previous && before.length > 0 ? { Before: previous, Now: latest } : { Now: latest };
  const example = Math.max(...latest.totals);
  return (
    <div class="side-by-side wide-first">
      <table class="stems">
        <caption>
          <h2>Stem and leaf</h2>
          <p>
            Key: {Math.floor(example / 10)} | {example % 10} is a total of {example}
          </p>
        </caption>
        <thead>
          <tr>
            {before.length > 0 && <th scope="col">The game before</th>}
            <th scope="col" class="stem">
              Tens
            </th>
            <th scope="col">This game</th>
          </tr>
        </thead>
        <tbody>
          {stemAndLeaf(before, latest.totals).map(({ stem, leaves: [left = [], right = []] }) => (
            <tr key={stem}>
              {before.length > 0 && <td>{left.toReversed().join(" ")}</td>}
              <th scope="row" class="stem">
                {stem}
              </th>
              <td>{right.join(" ")}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="stack">
        <FiguresTable
          label="The games compared"
          figures={{
            headings: ["Game", ...Object.keys(games)],
            rows: Object.entries(MEASURES).map(([name, measure]) => [
              name,
              ...Object.values(games).map(measure),
            ]),
          }}
        />
        <p>
          {latest.rules.dice === "shared" && "We all had the same dice, so a whole game is just one trial. "}
          {before.length > 0
            ? "Did we play better, or did we get better dice?"
            : "Play again to see two games back to back."}
        </p>
      </div>
    </div>
  );
}
