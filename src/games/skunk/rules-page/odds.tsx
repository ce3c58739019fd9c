import type { JSX } from "preact";
import type { Roll } from "../../../engine/game.ts";
import { resolveRules } from "../../../engine/rules.ts";
import { DicePair } from "../../../ui/board/die.tsx";
import { decimal, percent } from "../../../words/numbers.ts";
import type { RollKind } from "../../two-dice.ts";
import { chanceToSurvive, meanRollsToSkunk, meanSafeRoll, worthOfPlan } from "../odds.ts";
import { breakEvenScore, rollOddsOf } from "../roll-odds.ts";
import { SKUNK_RULES } from "../rules.ts";

const rules = resolveRules(SKUNK_RULES);
const { ways, outcomes } = rollOddsOf(rules);

const SCORING: readonly (readonly [RollKind, Roll, string, string])[] = [
  ["safe", [4, 6], "No 1", "Add both dice to your round score."],
  ["skunk", [1, 3], "Skunk", "The round ends and you score 0 for it: ✗."],
  ["double-skunk", [1, 1], "Double skunk", "The round ends and your total drops to 0: ✗✗."],
];

export function ScoringTable(): JSX.Element {
  return (
    <table class="data-table">
      <thead>
        <tr>
          <th scope="col">Roll</th>
          <th scope="col">If you are standing</th>
          <th scope="col" class="number">
            Chance
          </th>
        </tr>
      </thead>
      <tbody>
        {SCORING.map(([kind, roll, name, effect]) => (
          <tr key={kind}>
            <td>
              <DicePair roll={roll} />
            </td>
            <td>
              <b>{name}.</b> {effect}
            </td>
            <td class="number">
              {ways[kind]}&nbsp;in&nbsp;{outcomes}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const PLANS = [1, 2, 3, 4, 5, 6];
const A_GOOD_TOTAL = 90;

export function SkunkOdds(): JSX.Element {
  return (
    <>
      <p>
        A safe roll is worth {decimal(meanSafeRoll(rules), 0)} on average, and the first 1 of a round comes on
        roll {decimal(meanRollsToSkunk(rules))} on average. Dice have no memory, so a 1 is never “due”: each
        roll is safe {percent(chanceToSurvive(rules, 1))} of the time, whatever came before.
      </p>
      <table class="data-table">
        <caption>If you plan to stand for this many rolls (double skunks aside)</caption>
        <thead>
          <tr>
            {["Rolls", "Chance of no 1", "Average round"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {PLANS.map((rolls) => (
            <tr key={rolls}>
              <th scope="row">{rolls}</th>
              <td>{percent(chanceToSurvive(rules, rolls))}</td>
              <td>{decimal(worthOfPlan(rules, rolls))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        The more you hold, the more a 1 costs. With nothing banked, one more roll stops paying at a round
        score of {decimal(breakEvenScore(rules, 0))}. That is the <b>break-even score</b>. With {A_GOOD_TOTAL}{" "}
        banked it is only {decimal(breakEvenScore(rules, A_GOOD_TOTAL), 0)}, because a double skunk would take
        those too.
      </p>
    </>
  );
}
