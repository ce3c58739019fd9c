// How many real names the name filter stops, and how many disguised words it misses. docs/rooms.md has the figures.
// The names are those of Faker (https://fakerjs.dev), which its contributors publish under the MIT licence.
import { allLocales } from "@faker-js/faker";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { LISTED_WORDS, needsApproval } from "../src/server/rooms/name-filter.ts";
import type { Figure } from "./report.ts";

/** Replaces each letter of `from` with the one at the same place in `to`. */
const swapping =
  (from: string, to: string) =>
  (word: string): string =>
    word.replace(/./g, (letter) => to[from.indexOf(letter)] ?? letter);

const DISGUISES: Readonly<Record<string, (word: string) => string>> = {
  "as they are": (word) => word,
  "beside a name": (word) => `Sam ${word}`,
  "with a number": (word) => `${word}99`,
  "with spaced letters": (word) => [...word].join(" "),
  "with dotted letters": (word) => [...word.toUpperCase()].join("."),
  "with digits for letters": swapping("aeio", "4310"),
  "with repeated letters": (word) => word.replace(/[aeiou]|.$/g, "$&$&$&"),
  "with Cyrillic look-alikes": swapping("aceiopsx", "асеіорѕх"),
  "run into other letters": (word) => `zq${word}zq`,
};

/** The library as it comes, which also matches parts of words. */
const baseline = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

export async function* measure(): AsyncIterable<Figure> {
  const locales = Object.values(allLocales)
    .map(({ person }) =>
      [person?.first_name, person?.last_name].flatMap((lists) => Object.values(lists ?? {}).flat()),
    )
    .filter((names) => names.length > 0);
  const names = [...new Set(locales.flat())];
  yield {
    name: `Stopped, of ${names.length} names from ${locales.length} locales`,
    unit: "",
    value: names.filter(needsApproval).length,
    baseline: names.filter((name) => baseline.hasMatch(name)).length,
    target: { value: Math.floor(names.length / 2000) },
  };
  for (const [how, disguise] of Object.entries(DISGUISES)) {
    const words = LISTED_WORDS.map(disguise);
    yield {
      name: `Caught, of ${words.length} words ${how}`,
      unit: "",
      value: words.filter(needsApproval).length,
      baseline: words.filter((word) => baseline.hasMatch(word)).length,
    };
  }
}
