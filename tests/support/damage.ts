import fc from "fast-check";

export const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom("", "\u0000", "\ud800", "__proto__", "constructor", "x".repeat(3000), "\ufdfa".repeat(40)),
);

const anyNumber = fc.oneof(
  fc.integer({ min: -1, max: 9 }),
  fc.constantFrom(0.5, 2 ** 31, 2 ** 53 - 1, 1e308),
);

function placesIn(value, path = []) {
  const children = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return [path, ...children.flatMap(([key, child]) => placesIn(child, [...path, key]))];
}

function changedAt(value, [key, ...rest], change) {
  if (key === undefined) return change(value);
  const child = changedAt(value[key], rest, change);
  return Array.isArray(value) ? value.with(Number(key), child) : { ...value, [key]: child };
}

/** A function that spoils one place in good JSON, or none. Often the type is kept, so as to get past the schema. */
export function damaged() {
  const kind = fc.constantFrom("none", "same type", "same type", "anything", "missing", "extra key");
  return fc
    .tuple(kind, fc.nat(), anyText, anyNumber, fc.jsonValue())
    .map(([how, pick, text, number, json]) => {
      const changes = {
        none: (old) => old,
        "same type": (old) => ({ string: text, number, boolean: !old })[typeof old] ?? old,
        anything: () => json,
        missing: () => undefined,
        "extra key": (old) => ({ ...old, [text]: json }),
      };
      const damage = (good) => {
        const places = placesIn(good);
        return changedAt(good, places[pick % places.length], changes[how]);
      };
      return Object.assign(damage, {
        [fc.toStringMethod]: () => fc.stringify({ how, pick, text, number, json }),
      });
    });
}
