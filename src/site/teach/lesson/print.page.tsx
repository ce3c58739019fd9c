import "./paper.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type RuleValues, resolveRules } from "../../../engine/rules.ts";
import { SCORING_RULES, SKUNK_RULES } from "../../../games/skunk/rules.ts";
import { Button } from "../../../ui/button.tsx";
import { bind, Options } from "../../../ui/fields.tsx";
import { queryValue } from "../../../ui/links.ts";
import { RulesForm, rulesAreValid } from "../../../ui/rules-form.tsx";
import { Scroller } from "../../../ui/scroller.tsx";
import { LearnChapters } from "../../shell/article.tsx";
import { SitePage } from "../../shell/site-page.tsx";
import { ScoreSheets } from "./score-sheets.tsx";
import { Worksheet } from "./worksheet.tsx";

const SHEETS = { scores: "Score sheets", worksheet: "Worksheet", key: "Answer key" };

export default function PrintPage(): JSX.Element {
  const sheet = useSignal(Object.keys(SHEETS).find((name) => name === queryValue("sheet")) ?? "scores");
  const draft = useSignal<RuleValues>({});
  const valid = rulesAreValid(SCORING_RULES, draft.value);
  const rules = resolveRules(SKUNK_RULES, { ...draft.value, ...(!valid && { word: undefined }) });
  return (
    <SitePage>
      <LearnChapters />
      <div class="printables">
        <div class="print-options stack">
          <h1>Printables</h1>
          <Options
            label="Page"
            help="Each fits one side of A4 or Letter."
            options={SHEETS}
            {...bind(sheet)}
          />
          <RulesForm specs={SCORING_RULES} rules={draft.value} onChange={bind(draft).onChange} />
          <Button look="primary large" disabled={!valid} onPress={() => print()}>
            Print
          </Button>
        </div>
        <Scroller label="Preview">
          {sheet.value === "scores" ? (
            <ScoreSheets rules={rules} />
          ) : (
            <Worksheet rules={rules} answers={sheet.value === "key"} />
          )}
        </Scroller>
      </div>
    </SitePage>
  );
}
