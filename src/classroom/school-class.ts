import { type RuleValues, resolveRules } from "../engine/rules.ts";
import { replay } from "../games/catalogue.ts";
import { SKUNK_RULES, type SkunkRules } from "../games/skunk/rules.ts";
import { isSameClass, type ListedPupil, relist } from "./class-list.ts";
import { scoreAlike } from "./debrief.ts";
import { type GameSummary, summarise } from "./game-summary.ts";
import { type ProjectorGame, pupilsIn, startProjectorGame } from "./projector-game.ts";

/** One class's list and games. A pupil's id is unique within the class, and nothing is compared across classes. */
export interface SchoolClass {
  readonly id: string;
  /** Empty when pupils keep their own sheets. */
  readonly pupils: readonly ListedPupil[];
  /** The latest game comes first. There is always at least one. */
  readonly games: readonly ProjectorGame[];
}

const GAMES_KEPT = 13;
const CLASSES_KEPT = 13;

const wasPlayed = ({ record }: ProjectorGame): boolean => record.moves.length > 0;

/** The most recent class that these names could be. An empty list matches a class that had no list. */
export function likelyClass(
  classes: readonly SchoolClass[],
  names: readonly string[],
): SchoolClass | undefined {
  return classes.find(
    ({ pupils, games }) =>
      games.some(wasPlayed) && (names.length > 0 ? isSameClass(pupils, names) : pupils.length === 0),
  );
}

export function newClass(classes: readonly SchoolClass[]): SchoolClass {
  return { id: String(Math.max(0, ...classes.map(({ id }) => Number(id))) + 1), pupils: [], games: [] };
}

/** These names as pupils of a class. Someone who left the list and has come back is known from their games. */
export function identify({ pupils, games }: SchoolClass, names: readonly string[]): ListedPupil[] {
  return relist([...pupils, ...games.flatMap(pupilsIn).map((pupil) => ({ ...pupil, absent: false }))], names);
}

/** Starts a class's next game, and puts that class first. */
export function startGame(
  classes: readonly SchoolClass[],
  playing: SchoolClass,
  rules: RuleValues,
): SchoolClass[] {
  const present = playing.pupils.filter(({ absent }) => !absent);
  const games = [startProjectorGame(present, rules), ...playing.games.filter(wasPlayed)].slice(0, GAMES_KEPT);
  const others = classes.filter(({ id, games: played }) => id !== playing.id && played.some(wasPlayed));
  return [{ ...playing, games }, ...others].slice(0, CLASSES_KEPT);
}

/** A class's last finished game and an earlier one, preferably one that was scored the same way. */
export function gamesToDebrief({ games }: SchoolClass): { latest?: ProjectorGame; previous?: ProjectorGame } {
  const [latest, ...earlier] = games.filter(({ record }) => replay(record).over);
  if (!latest) return {};
  const rulesOf = ({ record }: ProjectorGame): SkunkRules => resolveRules(SKUNK_RULES, record.rules);
  return {
    latest,
    previous: earlier.find((game) => scoreAlike(rulesOf(game), rulesOf(latest))) ?? earlier[0],
  };
}

/** Pupils are shown by the names that the list has for them today. */
export function summariseFor({ pupils }: SchoolClass, game: ProjectorGame): GameSummary {
  const listed = new Map(pupils.map((pupil) => [pupil.id, pupil]));
  return summarise(game.record, {
    pupils: pupilsIn(game).map((pupil) => listed.get(pupil.id) ?? pupil),
    totals: game.totals,
  });
}
