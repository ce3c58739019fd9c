// Finds what a style sheet still uses once Lightning CSS has rewritten all that it can.
import type { Identifier } from "@mdn/browser-compat-data";
import { transform } from "lightningcss";
import { type Container, parse } from "postcss";
import { LIGHTNING_TARGETS, lacking, lookUp, MDN, type Use } from "./targets.ts";

const { properties, selectors, types } = MDN.css;
const atRules = MDN.css["at-rules"];

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^(translate|rotate|scale)$/, "Write `transform: translate(…) rotate(…) scale(…)`."],
  [
    /^:has$/,
    "Set a class in the component, or, for a nicety, wrap the rule in `@supports selector(:has(*))`.",
  ],
  [/^the .* unit$/, "The build gives fallbacks for cqw, cqh, cqmin and dvh: use one of those."],
  [/./, "Use something older, or write a fallback and put this in an `@supports` block."],
];

/** MDN lists units by family. */
const UNIT_FAMILIES: readonly (readonly [RegExp, string])[] = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];

const FUNCTION_FAMILIES = [
  types,
  ...["color", "gradient", "image", "easing-function", "basic-shape"].map((name) => lookUp(types, name)),
];

const matches = (text: string, pattern: RegExp): string[] =>
  [...text.replace(/"[^"]*"|url\([^)]*\)/g, "").matchAll(pattern)].map(([, name = ""]) => name);

export function styleFeatures(css: string): Use[] {
  const uses: Use[] = [];
  function use(name: string, feature: Identifier | undefined): void {
    const advice = ADVICE.find(([pattern]) => pattern.test(name))?.[1] ?? "";
    uses.push({ name, lackedBy: lacking(feature, true), advice });
  }

  function declaration(property: string, value: string): void {
    use(property, lookUp(properties, property));
    for (const word of matches(value, /(?<![\w#.-])([a-z][\w-]*)(?![\w(-])/g))
      use(`${property}: ${word}`, lookUp(properties, property, word));
    for (const name of matches(value, /([\w-]+)\(/g))
      use(`${name}()`, FUNCTION_FAMILIES.map((family) => lookUp(family, name)).find(Boolean));
    for (const unit of matches(value, /(?<![\w#])[\d.]+([a-z]+)\b/g)) {
      const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1];
      use(`the ${unit} unit`, lookUp(types, "length", family ?? unit));
    }
  }

  function visit({ nodes = [] }: Container): void {
    for (const node of nodes) {
      if (node.type === "decl") declaration(node.prop, node.value);
      else if (node.type === "rule") {
        for (const name of matches(node.selector, /:([a-z][\w-]*)/g))
          use(`:${name}`, lookUp(selectors, name));
        visit(node);
        // What stands in @supports has been thought about.
      } else if (node.type === "atrule" && node.name !== "supports") {
        use(`@${node.name}`, lookUp(atRules, node.name));
        for (const name of matches(node.params, /\(([\w-]+)/g))
          use(`@${node.name} (${name})`, lookUp(atRules, node.name, name));
        visit(node);
      }
    }
  }

  const lowered = transform({ filename: "style.css", code: Buffer.from(css), targets: LIGHTNING_TARGETS });
  visit(parse(lowered.code.toString()));
  return uses;
}
