/** A name's words, without accents or capitals. */
export function wordsOf(name: string): string[] {
  return name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .split(/[\s-]+/)
    .filter(Boolean);
}

/** The places of the names that best match what was typed: a whole name, else whole words, else their beginnings. */
export function findNames(names: readonly string[], typed: string): number[] {
  const wanted = ` ${wordsOf(typed).join(" ")}`;
  if (wanted === " ") return [];
  const plain = names.map((name) => ` ${wordsOf(name).join(" ")} `);
  const tests: ((name: string, place: number) => boolean)[] = [
    (_, place) => names[place]?.toLowerCase() === typed.trim().toLowerCase(),
    (name) => name === `${wanted} `,
    (name) => name.includes(`${wanted} `),
    (name) => name.includes(wanted),
  ];
  const matches = tests.map((test) => plain.flatMap((name, place) => (test(name, place) ? place : [])));
  return matches.find((places) => places.length > 0) ?? [];
}

/** For each name, the first of "Ana", "Ana L" and "Ana Lopez" that no other name shortens to. */
export function shortNames(names: readonly string[]): string[] {
  const forms = names.map((name) => [
    name.replace(/^(\S+) \D.*/, "$1"),
    name.replace(/^(\S+ \p{L}).*/u, "$1"),
  ]);
  return names.map(
    (name, place) =>
      forms[place]?.find(
        (form) => !forms.some((others, other) => other !== place && others.includes(form)),
      ) ?? name,
  );
}
