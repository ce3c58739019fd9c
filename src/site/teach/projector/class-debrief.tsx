import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { gameToCompare } from "../../../classroom/debrief.ts";
import type { ProjectorGame } from "../../../classroom/projector-game.ts";
import { summariseFor } from "../../../classroom/school-class.ts";
import { quote } from "../../../engine/refusal.ts";
import { at } from "../../../engine/seats.ts";
import { skunk } from "../../../games/skunk/index.ts";
import { TextField } from "../../../ui/fields.tsx";
import { DebriefScreen } from "../debrief/debrief-screen.tsx";
import { backToGame, openView, view } from "./class-view.ts";
import { type Lesson, saveGames } from "./lesson.ts";

const TOTAL = /^\d{1,3}$/;

interface TotalsFieldProps {
  readonly label: string;
  readonly game: ProjectorGame;
}

function TotalsField({ label, game }: TotalsFieldProps): JSX.Element {
  const text = useSignal(game.totals?.join(" ") ?? "");
  const wordsIn = (typed: string): string[] => typed.split(/[\s,;]+/).filter(Boolean);
  const mistake = wordsIn(text.value).find((word) => !TOTAL.test(word));
  function endTotal(event: Event): void {
    event.preventDefault();
    text.value = `${text.value.trimEnd()} `;
  }
  return (
    <form onSubmit={endTotal}>
      <TextField
        label={label}
        problem={mistake && `${quote(mistake)} is left out: a total is a whole number from 0 to 999.`}
        value={text.value}
        onChange={(typed) => {
          text.value = typed;
          const totals = wordsIn(typed).filter((word) => TOTAL.test(word));
          const changed = { ...game, totals: totals.slice(0, skunk.seats.max).map(Number) };
          saveGames((games) => games.with(games.indexOf(game), changed));
        }}
      />
    </form>
  );
}

interface ClassDebriefProps {
  readonly lesson: Lesson;
  readonly latest: ProjectorGame;
  readonly previous: ProjectorGame | undefined;
}

export function ClassDebrief({ lesson, latest, previous }: ClassDebriefProps): JSX.Element {
  const playing = at(lesson.classes, 0);
  const debrief = useMemo(
    () => ({ latest: summariseFor(playing, latest), previous: previous && summariseFor(playing, previous) }),
    [playing],
  );
  const totalsForm = latest.totals && (
    <div class="totals-form">
      <TotalsField label="Type the totals as pupils call them out" game={latest} />
      {gameToCompare(debrief) && previous?.totals && (
        <TotalsField label="Totals from the game before" game={previous} />
      )}
    </div>
  );
  return (
    <DebriefScreen
      debrief={debrief}
      totalsForm={totalsForm}
      firstPicture={view.peek()?.picture}
      onPicture={(picture) => openView("debrief", picture)}
      onBack={backToGame}
    />
  );
}
