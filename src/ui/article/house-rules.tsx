import type { JSX } from "preact";
import { describeValues, type RuleSpec, type RuleSpecs } from "../../engine/rules.ts";
import { Glossary } from "./parts.tsx";

function choicesOf(spec: RuleSpec): string {
  if (spec.kind === "flag") return `Normally ${spec.default ? "on" : "off"}.`;
  if (spec.kind === "choice") return `Normally: ${spec.options[spec.default]?.toLowerCase()}.`;
  return `Normally ${spec.default}; use ${describeValues(spec)}.`;
}

export function HouseRules({ specs }: { specs: RuleSpecs }): JSX.Element {
  const terms = Object.fromEntries(
    Object.values(specs).map((spec) => [spec.label, `${spec.help} ${choicesOf(spec)}`]),
  );
  return (
    <>
      <p>
        Press <b>House rules</b> in the game to change any of these. They all work together.
      </p>
      <Glossary terms={terms} />
    </>
  );
}
