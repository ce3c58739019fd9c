import type { JSX } from "preact";
import { type Debrief, gameToCompare, progressOf } from "../../../classroom/debrief.ts";
import { lettersOf } from "../../../games/skunk/rules.ts";
import { FiguresTable } from "../../../ui/table.tsx";
import { percent, signed } from "../../../words/numbers.ts";
import { PerfectNote, perfectFigure } from "./perfect-words.tsx";

/** Pupils are in the order of the class list, not by rank, so that nobody is measured against anybody else. */
export function OwnBestSlide(debrief: Debrief): JSX.Element {
  const pupils = progressOf(debrief);
  const higher = pupils.filter(({ now, before }) => now.total > before.total).length;
  const improved = pupils.filter(({ choseBetter }) => choseBetter).length;
  const { latest } = debrief;
  const previous = gameToCompare(debrief) ?? latest;
  return (
    <>
      <h2>
        {improved > 0
          ? `${higher} of ${pupils.length} beat their own total (▲), and ${improved} chose better than before (★)`
          : `${higher} of ${pupils.length} beat their own total (▲)`}
      </h2>
      <ul class="own-bests">
        {pupils.map(({ now, before, choseBetter }) => (
          <li key={now.id} class={now.total > before.total ? "up" : undefined}>
            <bdi class="one-line">{now.name}</bdi>
            <span>
              {before.total} → <b>{now.total}</b>
              {now.total > before.total && " ▲"}
              {choseBetter && " ★"}
            </span>
          </li>
        ))}
      </ul>
      <p>
        On the same dice, perfect play scored {perfectFigure(previous)} before and {perfectFigure(latest)}{" "}
        now.{" "}
        {improved > 0
          ? "A ★ is for putting right a mistake from the game before. Others may have had no chance to show it."
          : "These two games do not prove that anyone’s choices got better."}
      </p>
      <PerfectNote games={[previous, latest]} />
    </>
  );
}

export function EveryoneSlide(debrief: Debrief): JSX.Element {
  const { pupils, rules } = debrief.latest;
  const before = new Map(progressOf(debrief).map((pupil) => [pupil.now, pupil.before.total]));
  return (
    <>
      <h2>Everyone’s sheet</h2>
      <FiguresTable
        label="Everyone’s sheet"
        headings={[
          "Pupil",
          ...lettersOf(rules),
          "Total",
          "Luck",
          "Choices",
          "Accuracy",
          ...(before.size > 0 ? ["Game before"] : []),
        ]}
        rows={pupils.map((pupil) => [
          pupil.name,
          ...pupil.sheet.map(({ text, wiped }) => (wiped ? `(${text})` : text)),
          pupil.total,
          signed(pupil.luck),
          signed(-pupil.cost),
          pupil.accuracy === null ? "–" : percent(pupil.accuracy),
          ...(before.size > 0 ? [before.get(pupil) ?? "–"] : []),
        ])}
      />
    </>
  );
}
