import { signal } from "@preact/signals";
import * as v from "valibot";
import { type ProjectorGame, startProjectorGame } from "../../classroom/projector-game.ts";
import { checkRecord } from "../../engine/record.ts";
import type { RuleValues } from "../../engine/rules.ts";
import { replay } from "../../games/replay.ts";
import { Slot } from "./slot.ts";

/** The projector game's class list and games. They never leave this device. */
export interface Lesson {
  /** Everyone on the list, and the places in it of those who are away today. */
  readonly names: readonly string[];
  readonly absent: readonly number[];
  readonly realDice: boolean;
  readonly hideSums: boolean;
  readonly game: ProjectorGame;
  /** The games before it, the latest first. */
  readonly earlier: readonly ProjectorGame[];
}

const GAMES_KEPT = 12;

const gameSchema = v.object({
  record: v.pipe(
    v.unknown(),
    v.transform(checkRecord),
    v.check((record) => replay(record).game.id === "skunk"),
  ),
  totals: v.optional(v.array(v.number())),
  undone: v.array(v.array(v.number())),
});

const slot = new Slot<Lesson>(
  "lesson",
  v.object({
    names: v.array(v.string()),
    absent: v.array(v.number()),
    realDice: v.boolean(),
    hideSums: v.boolean(),
    game: gameSchema,
    earlier: v.array(gameSchema),
  }),
);

export const lesson = signal<Lesson | undefined>(slot.read());

slot.watch(() => {
  lesson.value = slot.read();
});

export function saveLesson(changed: Lesson): void {
  slot.write(changed);
  lesson.value = changed;
}

export function startGame(setup: Omit<Lesson, "game" | "earlier">, rules: RuleValues): void {
  const { game, earlier = [] } = lesson.peek() ?? {};
  const present = setup.names.filter((_, place) => !setup.absent.includes(place));
  saveLesson({
    ...setup,
    game: startProjectorGame(present, rules),
    earlier: game?.record.moves.length ? [game, ...earlier].slice(0, GAMES_KEPT) : earlier,
  });
}

export function forgetLesson(): void {
  slot.clear();
  lesson.value = undefined;
}
