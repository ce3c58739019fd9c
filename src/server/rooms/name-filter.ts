// Decides whether a typed name needs the host's approval. It matches whole words, because many real names contain a
// listed one. `obscenity` supplies the words, the look-alike letters and the digits that stand for letters.
import { englishDataset, resolveConfusablesTransformer, resolveLeetSpeakTransformer } from "obscenity";

/** The library lists each word in one form, and relies on matching part of a word for the others. */
const OTHER_FORMS = `asses biatch bitches bitchy bollock boobies cocksucker cumshot ejaculation fck fuk
  masturbation nigga niggaz orgies penises phuck pissed pissing pissoff porno pornhub pussies raped rapist
  retarded sexy shite shitter shitting shitty slutty titties titty wanker wanking`;
/** These make one word with a listed one. Endings such as -er, -ing and -man are left out, since they make surnames. */
const FIRST_PARTS =
  "bat big bull dip dog dumb eat fat horse ilove jack lil little mr my smart suck ur x your";
const LAST_PARTS =
  "bag boy breath eater face girl hat head hole licker lord lover stain sucker wad wipe x you";
/** No name contains these, so they count inside any word. */
const ANYWHERE = "fuck nigger faggot";
/** Real names that would otherwise read as a listed word. */
const REAL_NAMES = /\b(?:abbos|van dyke)\b/giu;

/** The library tells which word a pattern stands for only when it is handed a match. */
export const LISTED_WORDS: readonly string[] = [
  ...new Set(
    englishDataset
      .build()
      .blacklistedTerms.map(({ id }) => ({ termId: id, startIndex: 0, endIndex: 0, matchLength: 0 }))
      .flatMap((match) => englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata ?? [])
      .map(({ originalWord }) => originalWord.replaceAll(" ", "")),
  ),
];

/** What else may be typed for a letter. */
const STAND_INS: Readonly<Record<string, string>> = { a: "*", e: "*", i: "*l", o: "*", u: "*v" };

/** A pattern for any of these words, however often each letter is repeated. */
function anyOf(words: string): string {
  const letters = (run: string, letter: string): string => {
    const standIn = STAND_INS[letter];
    const repeated = `${letter}{${run.length},}`;
    return standIn ? `(?:${repeated}|[${standIn}]{${run.length}})` : repeated;
  };
  const patterns = words.split(/\s+/).map((word) => word.replace(/(.)\1*/g, letters));
  return `(?:${patterns.join("|")})`;
}

const LISTED = anyOf(`${LISTED_WORDS.join(" ")} ${OTHER_FORMS}`);
const EXACT = new RegExp(`^${anyOf(LISTED_WORDS.join(" "))}$`);
const COMPOUND = new RegExp(
  `^${anyOf(FIRST_PARTS)}{0,2}${LISTED}{1,2}${anyOf(LAST_PARTS)}?s?$|${anyOf(ANYWHERE)}`,
);

/** The ways to cut a name into words. Digits and signs may stand for letters, or only decorate or separate them. */
const WORD_SHAPES = [
  /[\p{L}\d@$!*|(]+/gu,
  /[\p{L}\d@$]+/gu,
  /[\p{L}\d@$]*\p{L}/gu,
  /\p{L}+/gu,
  /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu,
];

const lookAlikes = resolveConfusablesTransformer();
const digitsForLetters = resolveLeetSpeakTransformer();

function replaceLetters(text: string, which: RegExp, { transform }: typeof lookAlikes): string {
  return text.replace(which, (letter) => String.fromCodePoint(transform(letter.codePointAt(0) ?? 0) ?? 32));
}

/** A 1 reads as an i, or as an l. At the end of a word it is only a number, as in "Ana1". */
function matches(pattern: RegExp, word: string): boolean {
  return [word, word.replace(/1(?=.*\D)/g, "l")].some((reading) =>
    pattern.test(replaceLetters(reading, /[^a-z]/giu, digitsForLetters).toLowerCase()),
  );
}

function hasListedWord(pieces: readonly string[]): boolean {
  // Letters that are spaced out make one word, and a plain number makes none.
  const words = pieces
    .join(" ")
    .replace(/(?<=(?:^| )\S) (?=\S(?: |$))/gu, "")
    .split(" ")
    .filter((word) => /\D/.test(word));
  // A word may be cut in two, but a name and an initial, such as "Ana L", stay apart.
  const rejoined = words.slice(1).flatMap((word, index) => (word.length > 1 ? words[index] + word : []));
  return words.some((word) => matches(COMPOUND, word)) || rejoined.some((word) => matches(EXACT, word));
}

export function needsApproval(name: string): boolean {
  const bare = name.normalize("NFKD").replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, "");
  const plain = replaceLetters(bare, /\P{ASCII}/gu, lookAlikes).replace(REAL_NAMES, " ");
  return WORD_SHAPES.some((shape) => hasListedWord(plain.match(shape) ?? []));
}
