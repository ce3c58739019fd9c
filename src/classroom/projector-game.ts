import type { Roll } from "../engine/game.ts";
import { Match } from "../engine/match.ts";
import type { GameRecord } from "../engine/record.ts";
import type { RuleValues } from "../engine/rules.ts";
import { at } from "../engine/seats.ts";
import { skunk } from "../games/skunk/index.ts";
import type { Chance } from "../play/local-source.ts";
import { LocalSource } from "../play/local-source.ts";
import type { Pupil } from "./game-summary.ts";

/** A stored game of Skunk that a teacher runs from the front of the room. */
export interface ProjectorGame {
  readonly record: GameRecord;
  /** Who has each seat. Empty without a class list. */
  readonly pupilIds: readonly string[];
  /** Only without a class list. One seat then stands for the whole class, and these come from the pupils' own sheets. */
  readonly totals?: readonly number[] | undefined;
  /** Rolls that were undone, the next first. */
  readonly undone: readonly Roll[];
}

export function startProjectorGame(pupils: readonly Pupil[], rules: RuleValues): ProjectorGame {
  const listed = pupils.length > 0;
  const players = listed ? pupils.map(({ name }) => name) : ["The class"];
  const record = new Match(skunk, { players, rules }).record();
  return { record, pupilIds: pupils.map(({ id }) => id), undone: [], ...(!listed && { totals: [] }) };
}

/** In seat order. */
export function pupilsIn({ record, pupilIds }: ProjectorGame): Pupil[] {
  return pupilIds.map((id, seat) => ({ id, name: at(record.players, seat) }));
}

/** The game as a source of moves. Every pupil is a person at this device, and the teacher presses for them. */
export function sourceOf({ record, undone }: ProjectorGame, chance: Chance): LocalSource {
  return new LocalSource(skunk, { record, choices: [], computers: [] }, chance, undone);
}
