import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type GameSummary, summarise } from "../../classroom/game-summary.ts";
import { gameBefore, type ProjectorGame } from "../../classroom/projector-game.ts";
import { quote } from "../../engine/refusal.ts";
import { skunk } from "../../games/skunk/game.ts";
import { DebriefScreen } from "../debrief/debrief-screen.tsx";
import { type Lesson, saveLesson } from "../storage/lesson.ts";
import { TextField } from "../ui/fields.tsx";

const TOTAL = /^\d{1,3}$/;

function TotalsField({
  label,
  game,
  onChange,
}: {
  label: string;
  game: ProjectorGame;
  onChange: (game: ProjectorGame) => void;
}): JSX.Element {
  const text = useSignal(game.totals?.join(" ") ?? "");
  const wordsIn = (typed: string): string[] => typed.split(/[\s,;]+/).filter(Boolean);
  const stranger = wordsIn(text.value).find((word) => !TOTAL.test(word));
  return (
    <TextField
      label={label}
      problem={stranger && `${quote(stranger)} is left out: a total is a whole number from 0 to 999.`}
      value={text.value}
      onChange={(typed) => {
        text.value = typed;
        const totals = wordsIn(typed).filter((word) => TOTAL.test(word));
        onChange({ ...game, totals: totals.slice(0, skunk.seats.max).map(Number) });
      }}
    />
  );
}

function summaryOf({ record, totals }: ProjectorGame): GameSummary {
  return summarise(record, {
    pupils: totals ? [] : record.players.map((name) => ({ id: name, name })),
    totals,
  });
}

export function ClassDebrief({ lesson, onBack }: { lesson: Lesson; onBack: () => void }): JSX.Element {
  const { game, earlier } = lesson;
  const previous = gameBefore(game, earlier);
  const debrief = useMemo(
    () => ({
      latest: summaryOf(game),
      previous: previous && summaryOf(previous),
    }),
    [game, previous],
  );
  const totalsForm = game.totals && (
    <div class="totals-form">
      <TotalsField
        label="Type the totals as pupils call them out"
        game={game}
        onChange={(changed) => saveLesson({ ...lesson, game: changed })}
      />
      {previous && (
        <TotalsField
          label="Totals from the game before"
          game={previous}
          onChange={(changed) =>
            saveLesson({ ...lesson, earlier: earlier.with(earlier.indexOf(previous), changed) })
          }
        />
      )}
    </div>
  );
  return <DebriefScreen debrief={debrief} totalsForm={totalsForm} onBack={onBack} />;
}
