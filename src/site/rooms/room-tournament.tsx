import "../teach/debrief/debrief.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../../ui/button.tsx";
import { describeStrategy } from "../../words/strategies.ts";
import { type Entrant, Tournament } from "../learn/tournament/tournament.tsx";
import { useEvaluations } from "../learn/tournament/use-tournament.ts";
import { TableBar } from "../shell/table-bar.tsx";
import { useRoom } from "./room-context.ts";

const GAMES = 10_000;

/** The class's strategies, played out on the host's own device. */
export function RoomTournament({ onBack }: { onBack: () => void }): JSX.Element {
  const { view } = useRoom();
  const pupils = (view.players ?? []).filter(({ guest, left }) => guest && !left);
  const entered = pupils.flatMap(({ name, strategy }): Entrant[] =>
    strategy ? [{ name, strategy, note: describeStrategy(strategy) }] : [],
  );
  // Entries that arrive during a run wait for the next, rather than start it again.
  const run = useSignal<{ entrants: Entrant[]; seed: number }>({ entrants: [], seed: 0 });
  const { entrants, seed } = run.value;
  const evaluations = useEvaluations(
    entrants.map(({ strategy }) => strategy),
    view.rules,
  );
  const play = (): void => {
    if (entered.length > 0) run.value = { entrants: entered, seed: seed + 1 };
  };
  const count = `${entered.length} of ${pupils.length} have entered`;
  return (
    <div class="debrief">
      <TableBar title="Class tournament" subtitle={`Code ${view.code} · ${count}`}>
        <Button look="quiet" onPress={onBack}>
          Back
        </Button>
      </TableBar>
      <main class="slide current card">
        {entrants.length > 0 ? (
          <Tournament
            entrants={entrants}
            rules={view.rules}
            evaluations={evaluations.result}
            games={GAMES}
            seed={seed}
            onNewDice={play}
          />
        ) : (
          <div class="stand-in">
            <h2>On your device, press “My strategy”, build one and send it in.</h2>
            <p>
              Every strategy will play the same {GAMES.toLocaleString("en")} games. Will the highest average
              also win most often?
            </p>
            <p class="finding" role="status">
              <b>{count}</b>
            </p>
            <Button look="primary large" disabled={entered.length === 0} onPress={play}>
              Run the tournament
            </Button>
          </div>
        )}
      </main>
    </div>
  );
}
