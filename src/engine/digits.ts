const DIGIT = /\p{Nd}/u;

/** Writes the digits of every script as 0 to 9, so that "٤٢", "۴۲" and "42" are the same. */
export function plainDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    // Unicode keeps each script's digits in a run of ten, starting from zero.
    const point = digit.codePointAt(0) ?? 0;
    let zero = point;
    while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
    return String((point - zero) % 10);
  });
}

/** The whole number that someone typed, in any script's digits. NaN for any other text. */
export function parseDigits(text: string): number {
  return /^\p{Nd}+$/u.test(text) ? Number(plainDigits(text)) : Number.NaN;
}
