import { expect, test } from "vitest";
import { keyName } from "./key-names.ts";

test.each([
  ["US", "R", "KeyR", "r"],
  ["US", "PageDown", "PageDown", "pagedown"],
  ["Dvorak", "r", "KeyO", "r"],
  ["Dvorak", "p", "KeyR", "p"],
  ["German", "/", "Digit7", "/"],
  ["Russian", "к", "KeyR", "r"],
  ["Russian", "Ы", "KeyS", "s"],
  ["Russian", "ю", "Period", "."],
  ["Russian", ".", "Slash", "/"],
  ["Greek", "ρ", "KeyR", "r"],
  ["Greek", "σ", "KeyS", "s"],
  ["Arabic", "ق", "KeyR", "r"],
  ["Arabic", "لا", "KeyB", "b"],
  ["Arabic", "ظ", "Slash", "/"],
  ["Arabic", "٤", "Digit4", "4"],
  ["Persian", "۶", "Numpad6", "6"],
])("on a %s keyboard, %s at %s is the key %s", (_layout, key, code, name) => {
  expect(keyName({ key, code })).toBe(name);
});
