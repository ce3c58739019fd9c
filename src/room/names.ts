import { MAX_NAME_LENGTH } from "../engine/players.ts";
import { graphemesOf } from "../engine/text.ts";
import { refusal } from "./refusal.ts";

export const MAX_NAME_LETTERS = 40;

// Cyrillic and Greek letters, each followed by the Latin one that it passes for.
const LOOK_ALIKES = "аaвbсcԁdеeнhһhіiјjкkмmоoрpԛqѕsтtԝwхxуyαaβbεeηhιiκkμmνnοoρpτtυyχxζz";
const LATIN = new Map(Array.from(LOOK_ALIKES.matchAll(/(.)(.)/gu), ([, from, to]) => [from, to]));

/** Two names with the same key would look the same on a projector. */
export function nameKey(name: string): string {
  const visible = name.normalize("NFKC").replace(/[\p{Default_Ignorable_Code_Point}\s\u2800]/gu, "");
  return visible
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’ʼ]/g, "'")
    .replace(/./gu, (letter) => LATIN.get(letter) ?? letter);
}

/** A typed name without stray spaces, control characters, or marks that reorder the text around it. */
export function tidyName(typed: string): string {
  const name = typed
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u200b\u202a-\u202e\u2066-\u2069]/gu, "")
    .trim()
    .normalize("NFC");
  if (nameKey(name) === "") throw refusal("bad-name", "Type a name that can be seen.");
  if (name.length > MAX_NAME_LENGTH || graphemesOf(name).length > MAX_NAME_LETTERS) {
    throw refusal("bad-name", `That name is too long: ${MAX_NAME_LETTERS} letters is the most.`);
  }
  return name;
}
