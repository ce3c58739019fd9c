import type { Pupil } from "./game-summary.ts";
import { wordsOf } from "./names.ts";

export interface ListedPupil extends Pupil {
  readonly absent: boolean;
}

/** Whether two lists share enough names to be one class, after pupils have come and gone. */
export function isSameClass(known: readonly Pupil[], names: readonly string[]): boolean {
  const listed = new Set(names.map(spellingOf));
  const shared = known.filter(({ name }) => listed.has(spellingOf(name))).length;
  const [fewer, more] = [Math.min(known.length, names.length), Math.max(known.length, names.length)];
  return shared > 0 && (2 * shared >= more || 2 * shared > fewer);
}

/** A key for a name that ignores capitals, accents and the order of its words. */
function spellingOf(name: string): string {
  return wordsOf(name).sort().join(" ");
}

/** Whether one name is the other made longer, or with one letter changed or added. */
function isCorrection(one: string, other: string): boolean {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  let same = 0;
  while (same < short.length && short[same] === long[same]) same++;
  return same === short.length || [same, same + 1].some((from) => short.slice(from) === long.slice(same + 1));
}

/**
 * The pupils on an edited list, whose names all differ. Each keeps the id and the absence of the known pupil with that
 * name, or of the one on the same line whose name has been corrected. Anybody else is new.
 */
export function relist(known: readonly ListedPupil[], names: readonly string[]): ListedPupil[] {
  const taken = new Set<string>();
  const claim = (pupil: ListedPupil | undefined): ListedPupil | undefined => {
    if (!pupil || taken.has(pupil.id)) return undefined;
    taken.add(pupil.id);
    return pupil;
  };
  // Reversed, so that the first pupil with a name is the one kept.
  const byName = new Map(known.toReversed().map((pupil) => [pupil.name, pupil]));
  const bySpelling = new Map(known.toReversed().map((pupil) => [spellingOf(pupil.name), pupil]));
  let lastId = known.reduce((highest, { id }) => Math.max(highest, Number(id)), 0);
  const named = names.map((name) => claim(byName.get(name)));
  const spelled = names.map((name, line) => named[line] ?? claim(bySpelling.get(spellingOf(name))));
  return names.map((name, line) => {
    const onLine = known[line];
    const pupil = spelled[line] ?? (onLine && isCorrection(onLine.name, name) ? claim(onLine) : undefined);
    return { id: pupil?.id ?? String(++lastId), name, absent: pupil?.absent ?? false };
  });
}
