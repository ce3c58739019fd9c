import { type Declaration, type Plugin, parse } from "postcss";

/** src/ui/styles/units.css defines these properties, as the real units wherever the browser has them. */
const UNITS: Readonly<Record<string, string>> = {
  cqw: "var(--cqw)",
  cqh: "var(--cqh)",
  cqmin: "min(var(--cqw), var(--cqh))",
  dvh: "var(--dvh)",
};
const LENGTH = new RegExp(`(-?[\\d.]+)(${Object.keys(UNITS).join("|")})\\b`, "g");

/** Hands a container's size, as src/site/polyfills/containers.ts measures it, down to what it holds. */
function containerRules(type: string): string {
  const both = type === "size";
  return `
    @supports (container-type: size) { container-type: ${type}; }
    @supports not (container-type: size) {
      --measured-cqw: 1vw;
      ${both ? "contain: size;" : ""}
      & > * { --cqw: var(--measured-cqw); ${both ? "--cqh: var(--measured-cqh, 1vh);" : ""} }
    }`;
}

/** Lets style sheets use container units and dvh, which Lightning CSS cannot rewrite for older browsers. */
export const unitFallbacks: Plugin = {
  postcssPlugin: "unit-fallbacks",
  Once(sheet): void {
    // They are listed first, because a walk would go on into the rules that are added.
    const declarations: Declaration[] = [];
    sheet.walkDecls((declaration) => void declarations.push(declaration));
    for (const declaration of declarations) {
      const { prop, value, parent } = declaration;
      if (prop === "container-type") {
        parent?.append(parse(containerRules(value), { from: sheet.source?.input.file }));
        declaration.remove();
      } else if (!(prop.slice(2) in UNITS))
        declaration.value = value.replace(LENGTH, (_, count, unit) => `calc(${count} * ${UNITS[unit]})`);
    }
  },
};
