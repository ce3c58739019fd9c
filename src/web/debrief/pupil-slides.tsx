import type { JSX } from "preact";
import { type Debrief, progressOf } from "../../classroom/debrief.ts";
import { lettersOf } from "../../games/skunk/rules.ts";
import { brief, percent, signed } from "../../table/format.ts";
import { FiguresTable } from "../charts/figures-table.tsx";

/** In the order of the class list, not by rank: nobody is measured against anybody else. */
export function OwnBestSlide(debrief: Debrief): JSX.Element {
  const pupils = progressOf(debrief);
  const higher = pupils.filter(({ now, before }) => now.total > before.total).length;
  const wiser = pupils.filter(({ now, before }) => now.cost < before.cost).length;
  return (
    <>
      <h2>
        {higher} of {pupils.length} beat their own total, and {wiser} chose better than before
      </h2>
      <ul class="own-bests">
        {pupils.map(({ now, before }) => (
          <li key={now.id} class={now.total > before.total ? "up" : undefined}>
            <bdi>{now.name}</bdi>
            <span>
              {before.total} → <b>{now.total}</b>
              {now.total > before.total && " ▲"}
            </span>
          </li>
        ))}
      </ul>
      <p>
        The dice changed too: perfect play went from {brief(debrief.previous?.perfectTotal ?? 0)} to{" "}
        {brief(debrief.latest.perfectTotal)}.
      </p>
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
        figures={{
          headings: [
            "Pupil",
            ...lettersOf(rules),
            "Total",
            "Luck",
            "Choices",
            "Accuracy",
            ...(before.size > 0 ? ["Game before"] : []),
          ],
          rows: pupils.map((pupil) => [
            pupil.name,
            ...pupil.sheet.map(({ text, wiped }) => (wiped ? `(${text})` : text)),
            pupil.total,
            signed(pupil.luck),
            signed(-pupil.cost),
            pupil.accuracy === null ? "–" : percent(pupil.accuracy),
            ...(before.size > 0 ? [before.get(pupil) ?? "–"] : []),
          ]),
        }}
      />
    </>
  );
}
