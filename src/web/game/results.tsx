import type { JSX } from "preact";
import { describeRules } from "../../engine/rules.ts";
import { listOf } from "../../engine/text.ts";
import { GAME_IDS, type GameId, games } from "../../games/catalogue.ts";
import { opponentName } from "../../table/opponents.ts";
import type { Tally } from "../../table/results.ts";
import { clearTallies, tallies } from "../storage/tallies.ts";
import { ConfirmButton } from "../ui/confirm-button.tsx";

function TallyRow({ gameId, tally }: { gameId: GameId; tally: Tally }): JSX.Element {
  const { player, people, computers, rules } = tally.fixture;
  const opponents = [...people, ...computers.map((strategy) => opponentName(gameId, strategy))];
  const alone = opponents.length === 0;
  return (
    <tr>
      <th scope="row">
        {alone ? "Alone" : `${player ?? "You"} against ${listOf(opponents)}`}
        <div class="soft">{describeRules(games[gameId].rules, rules).join(" · ")}</div>
      </th>
      <td class="number">{tally.best}</td>
      {(["wins", "losses", "ties"] as const).map((outcome) => (
        <td key={outcome} class="number">
          {alone ? "–" : tally[outcome]}
        </td>
      ))}
    </tr>
  );
}

function GameResults({ gameId }: { gameId: GameId }): JSX.Element | null {
  const rows = tallies.value.filter(({ fixture }) => fixture.game === gameId);
  if (rows.length === 0) return null;
  return (
    <table class="data-table results">
      <caption>{games[gameId].title}</caption>
      <thead>
        <tr>
          <th scope="col">Players</th>
          {["Best", "Wins", "Losses", "Ties"].map((heading) => (
            <th key={heading} scope="col" class="number">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((tally) => (
          <TallyRow key={JSON.stringify(tally.fixture)} gameId={gameId} tally={tally} />
        ))}
      </tbody>
    </table>
  );
}

export function Results(): JSX.Element {
  const empty = tallies.value.length === 0;
  return (
    <div class="stack">
      {GAME_IDS.map((gameId) => (
        <GameResults key={gameId} gameId={gameId} />
      ))}
      <p class="soft" aria-live="polite">
        {empty ? "Nothing yet. Finish a game and it shows here." : "These are kept on this device only."}
      </p>
      <ConfirmButton
        text="Clear results"
        sure="Yes, clear them for good"
        disabled={empty}
        onConfirm={clearTallies}
      />
    </div>
  );
}
