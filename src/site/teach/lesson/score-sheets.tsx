import type { JSX } from "preact";
import { lettersOf, type SkunkRules } from "../../../games/skunk/rules.ts";

const GAMES = [1, 2];

function ScoreSheet({ rules }: { rules: SkunkRules }): JSX.Element {
  const letters = lettersOf(rules);
  return (
    <div class="score-sheet">
      <p>
        Name <span class="blank" /> My plan for game 2 <span class="blank" />
      </p>
      <table class="grid">
        <thead>
          <tr>
            {["Game", ...letters, "Total"].map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {GAMES.map((game) => (
            <tr key={game}>
              <th scope="row">{game}</th>
              {[...letters, "Total"].map((_, column) => (
                <td key={column} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        Sit down to keep your round score. Still standing for a 1? Write ✗: that round scores 0.
        {rules.doubleOnes === "total" && " For two 1s write ✗✗, and cross out your earlier rounds."}
        {rules.doublesDouble && " Other doubles score twice."}
      </p>
    </div>
  );
}

/** Two to a page, to be cut apart. */
export function ScoreSheets({ rules }: { rules: SkunkRules }): JSX.Element {
  return (
    <div class="paper score-sheets">
      <ScoreSheet rules={rules} />
      <ScoreSheet rules={rules} />
    </div>
  );
}
