import type { Random } from "../engine/dice.ts";
import { plainDigits } from "../engine/digits.ts";

// No vowels, so a code spells nothing; and of each look-alike set (0 O D, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), one at most.
const ALPHABET = "CDFHJKMNPRTWXY3479";

export const CODE_LENGTH = 6;

export function newCode(random: Random, length: number = CODE_LENGTH): string {
  return Array.from({ length }, () => ALPHABET[random(ALPHABET.length)]).join("");
}

/** A code as someone typed it: small letters, spaces, hyphens, unseen marks and the digits' script do not matter. */
export function tidyCode(typed: string): string {
  return plainDigits(typed.normalize("NFKC"))
    .replace(/[\s\p{Cf}-]/gu, "")
    .toUpperCase();
}
