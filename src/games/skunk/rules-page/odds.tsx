import type { JSX } from "preact";
import type { Roll } from "../../../engine/game.ts";
import { resolveRules } from "../../../engine/rules.ts";
import { DicePair } from "../../../ui/board/die.tsx";
import { Table } from "../../../ui/table.tsx";
import { decimal, percent } from "../../../words/numbers.ts";
import type { RollKind } from "../../two-dice.ts";
import { chanceToSurvive, meanRollsToSkunk, meanSafeRoll, worthOfPlan } from "../odds.ts";
import { breakEvenScore, rollOddsOf } from "../roll-odds.ts";
import { SKUNK_RULES } from "../rules.ts";
import { ROLL_NAMES } from "../words.ts";

const rules = resolveRules(SKUNK_RULES);
const { ways, outcomes } = rollOddsOf(rules);

const SCORING: readonly (readonly [RollKind, Roll, string])[] = [
  ["safe", [4, 6], "Add both dice to your round score."],
  ["skunk", [1, 3], "The round ends and you score 0 for it: ✗."],
  ["double-skunk", [1, 1], "The round ends and your total drops to 0: ✗✗."],
];

export function ScoringTable(): JSX.Element {
  const rows = SCORING.map(([kind, roll, effect]) => [
    <DicePair key="roll" roll={roll} />,
    <>
      <b>{ROLL_NAMES[kind]}.</b> {effect}
    </>,
    <td key="chance" class="number">
      {ways[kind]}&nbsp;in&nbsp;{outcomes}
    </td>,
  ]);
  const chance = (
    <th scope="col" class="number">
      Chance
    </th>
  );
  return <Table look="data-table" headings={["Roll", "If you are standing", chance]} rows={rows} />;
}

const PLANS = [1, 2, 3, 4, 5, 6];
const HIGH_TOTAL = 90;

export function SkunkOdds(): JSX.Element {
  return (
    <>
      <p>
        A safe roll is worth {decimal(meanSafeRoll(rules), 0)} on average, and the first 1 of a round comes on
        roll {decimal(meanRollsToSkunk(rules))} on average. Dice have no memory, so a 1 is never “due”: each
        roll is safe {percent(chanceToSurvive(rules, 1))} of the time, whatever came before.
      </p>
      <Table
        look="data-table"
        caption="If you plan to stand for this many rolls (double skunks aside)"
        headings={["Rolls", "Chance of no 1", "Average round"]}
        rows={PLANS.map((rolls) => [
          rolls,
          percent(chanceToSurvive(rules, rolls)),
          decimal(worthOfPlan(rules, rolls)),
        ])}
      />
      <p>
        The more you hold, the more a 1 costs. With nothing banked, one more roll stops paying at a round
        score of {decimal(breakEvenScore(rules, 0))}. That is the <b>break-even score</b>. With {HIGH_TOTAL}{" "}
        banked it is only {decimal(breakEvenScore(rules, HIGH_TOTAL), 0)}, because a double skunk would take
        those too.
      </p>
    </>
  );
}
