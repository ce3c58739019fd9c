import { numberRepeats } from "../play/opponents.ts";
import { isSameClass, relist } from "./class-list.ts";
import { type ClassGame, startProjectorGame } from "./projector-game.ts";
import { identify, newClass, type SchoolClass } from "./school-class.ts";

type UnsortedGame = Omit<ClassGame, "pupilIds">;

/** A lesson in storage format 1: one list, and games that know pupils only by name, of any class. */
export interface UnsortedLesson {
  readonly names: readonly string[];
  /** Places in the list. */
  readonly absent: readonly number[];
  readonly game: UnsortedGame;
  readonly earlier: readonly UnsortedGame[];
}

/** Gives every game to a class, and every pupil an id. The listed class comes first. */
export function sortIntoClasses({ names, absent, game, earlier }: UnsortedLesson): SchoolClass[] {
  const pupils = relist([], numberRepeats(names)).map((pupil, place) => ({
    ...pupil,
    absent: absent.includes(place),
  }));
  const present = pupils.filter((pupil) => !pupil.absent);
  // The game on screen was started from the list, unless Undo has gone back to an older one.
  const listed = numberRepeats(names.filter((_, place) => !absent.includes(place)));
  const fromList = (game.totals ? [] : game.record.players).join("\n") === listed.join("\n");
  const games = fromList ? [{ ...game, pupilIds: present.map(({ id }) => id) }] : [];
  const classes: SchoolClass[] = [{ ...newClass([]), pupils, games }];

  for (const played of fromList ? earlier : [game, ...earlier]) {
    const players = played.totals ? [] : played.record.players;
    const known = classes.find((other) =>
      players.length > 0 ? isSameClass(other.pupils, players) : other.pupils.length === 0,
    );
    const owner = known ?? { ...newClass(classes), pupils: relist([], players) };
    // When one of two Sams was away, the game does not say which played, so that Sam is matched with neither.
    const isUncertain = (name: string): boolean =>
      owner.pupils.some((twin) => twin.name === `${name} 2` && !players.includes(twin.name));
    const seated = identify(
      owner,
      players.map((name) => (isUncertain(name) ? `? ${name}` : name)),
    );
    const sorted = { ...played, pupilIds: seated.map(({ id }) => id) };
    classes[known ? classes.indexOf(known) : classes.length] = { ...owner, games: [...owner.games, sorted] };
  }
  return classes.map((sorted) =>
    sorted.games.length > 0 ? sorted : { ...sorted, games: [startProjectorGame(present, game.record.rules)] },
  );
}
