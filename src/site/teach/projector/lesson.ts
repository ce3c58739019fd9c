import { signal } from "@preact/signals";
import * as v from "valibot";
import type { ProjectorGame } from "../../../classroom/projector-game.ts";
import type { SchoolClass } from "../../../classroom/school-class.ts";
import { sortIntoClasses } from "../../../classroom/sort-into-classes.ts";
import { checkRecord } from "../../../engine/record.ts";
import { at } from "../../../engine/seats.ts";
import { replay } from "../../../games/catalogue.ts";
import { Slot } from "../../storage/slot.ts";

/** The projector game's class lists and games. They never leave this device. */
export interface Lesson {
  /** The class that is playing comes first. */
  readonly classes: readonly SchoolClass[];
  readonly realDice: boolean;
  readonly hideSums: boolean;
}

const id = v.pipe(v.string(), v.digits());
const settings = { realDice: v.boolean(), hideSums: v.boolean() };
const played = v.object({
  record: v.pipe(
    v.unknown(),
    v.transform(checkRecord),
    v.check((record) => replay(record).game.id === "skunk"),
  ),
  totals: v.optional(v.array(v.number())),
  undone: v.array(v.array(v.number())),
});

const gameSchema = v.pipe(
  v.object({ ...played.entries, pupilIds: v.array(id) }),
  v.check(({ record, totals, pupilIds }) => pupilIds.length === (totals ? 0 : record.players.length)),
);

const classSchema = v.object({
  id,
  pupils: v.array(v.object({ id, name: v.string(), absent: v.boolean() })),
  games: v.pipe(v.array(gameSchema), v.nonEmpty()),
});

const firstFormat = v.object({
  ...settings,
  names: v.array(v.string()),
  absent: v.array(v.number()),
  game: played,
  earlier: v.array(played),
});

function fromFirstFormat(data: unknown): Lesson {
  const { realDice, hideSums, ...unsorted } = v.parse(firstFormat, data);
  return { realDice, hideSums, classes: sortIntoClasses(unsorted) };
}

const slot = new Slot<Lesson>(
  "lesson",
  v.object({ ...settings, classes: v.pipe(v.array(classSchema), v.nonEmpty()) }),
  [fromFirstFormat],
);

export const lesson = signal<Lesson | undefined>(slot.read());

slot.watch(() => {
  lesson.value = slot.read();
});

export function saveLesson(changed: Lesson): void {
  slot.write(changed);
  lesson.value = changed;
}

/** Changes the games of the class that is playing. */
export function saveGames(change: (games: readonly ProjectorGame[]) => readonly ProjectorGame[]): void {
  const held = lesson.peek();
  if (!held) return;
  const playing = at(held.classes, 0);
  saveLesson({ ...held, classes: held.classes.with(0, { ...playing, games: change(playing.games) }) });
}

export function forgetLesson(): void {
  slot.clear();
  lesson.value = undefined;
}
