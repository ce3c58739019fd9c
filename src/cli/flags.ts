import { Argument, InvalidArgumentError, Option } from "commander";
import { plainDigits } from "../engine/digits.ts";
import type { Game } from "../engine/game.ts";
import { quote, Refusal } from "../engine/refusal.ts";
import { type RuleSpec, type RuleValues, resolveRules, ruleFromText } from "../engine/rules.ts";
import { listOf, numberOf } from "../engine/text.ts";
import { GAME_IDS, GAMES } from "../games/catalogue.ts";

/** A commander parser for a whole number in a range. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (typed) => {
    const text = plainDigits(typed);
    const value = Number(text);
    if (/^-?\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${numberOf(max)}.`);
  };
}

/** A commander parser for a flag that may be given many times. */
export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

export function commaList(text: string): string[] {
  return text.split(",").map((item) => item.trim());
}

export function gameArgument(): Argument {
  return new Argument("<game>", listOf(GAME_IDS, "or"));
}

export function ruleOption(): Option {
  return new Option("--rule <name=value>", "a house rule; may be repeated").argParser(repeated);
}

export function seedOption(purpose: string): Option {
  return new Option("--seed <number>", purpose).argParser(wholeNumber(0, 2 ** 32 - 1));
}

/** The rules that `--rule` flags give. They override `defaults`, which override the game's own. */
export function rulesFromFlags(
  game: Game,
  flags: readonly string[] = [],
  defaults: RuleValues = {},
): RuleValues {
  const changes = flags.map((flag) => {
    const [, name, text] = /^([^=]+)=(.*)$/s.exec(flag) ?? [];
    if (name === undefined || text === undefined)
      throw new Refusal("bad-rule", `Write --rule as NAME=VALUE, not ${quote(flag)}.`);
    return [name, ruleFromText(game.rules, name, text)];
  });
  return resolveRules(game.rules, { ...defaults, ...Object.fromEntries(changes) });
}

function describeValues(spec: RuleSpec): string {
  if (spec.kind === "flag") return "true or false";
  if (spec.kind === "choice") return listOf(Object.keys(spec.options).map(quote), "or");
  if (spec.kind === "integer") return `a whole number from ${spec.min} to ${spec.max}`;
  return `1 to ${spec.maxLetters} letters, with no spaces, digits or signs`;
}

export function rulesHelp(): string {
  const lines = GAMES.flatMap(({ id, rules }) => [
    `  ${id}`,
    ...Object.entries(rules).map(
      ([name, spec]) => `    ${name}: ${describeValues(spec)} (default: ${spec.default})`,
    ),
  ]);
  return `\nHouse rules:\n${lines.join("\n")}`;
}
