// The oldest browsers that the site works on. The list is "browserslist" in package.json.
import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier } from "@mdn/browser-compat-data";
import browserslist from "browserslist";
import { browserslistToTargets } from "lightningcss";

export const MDN: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES: Readonly<Record<string, BrowserName>> = { ios_saf: "safari_ios" };

export const TARGETS = browserslist().map((entry) => {
  const [name = "", version = ""] = entry.split(" ");
  return { browser: MDN_NAMES[name] ?? (name as BrowserName), version };
});

export const VITE_TARGETS = browserslist().map((entry) => entry.replace(/(_saf)? /, ""));
export const LIGHTNING_TARGETS = browserslistToTargets(browserslist());

const isBy = (release: string | false | undefined, version: string): boolean =>
  typeof release === "string" &&
  release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;

/** The targets that lack a feature, by name. With `prefixed`, a vendor's prefix will do. */
export function lacking(feature: Identifier | undefined, prefixed = false): string[] {
  return TARGETS.filter(({ browser, version }) => {
    const support = feature?.__compat?.support[browser];
    return (
      support &&
      ![support]
        .flat()
        .some(
          ({ version_added, version_removed, flags, prefix, alternative_name }) =>
            isBy(version_added, version) &&
            !isBy(version_removed, version) &&
            !flags &&
            (prefixed || !(prefix || alternative_name)),
        )
    );
  }).map(({ browser, version }) => `${MDN.browsers[browser].name} ${version}`);
}

/** Follows a path into MDN's data. Names come from the code under check, so "constructor" must find nothing. */
export function lookUp(from: Identifier | undefined, ...path: string[]): Identifier | undefined {
  return path.reduce((at, name) => (at && Object.hasOwn(at, name) ? at[name] : undefined), from);
}

/** A use of something that may be too new. */
export interface Use {
  readonly name: string;
  readonly lackedBy: readonly string[];
  readonly advice: string;
}
