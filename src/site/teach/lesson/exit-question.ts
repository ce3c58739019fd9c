import { stakesOfRoll } from "../../../games/skunk/odds.ts";
import { breakEvenScore } from "../../../games/skunk/roll-odds.ts";
import type { SkunkRules } from "../../../games/skunk/rules.ts";
import { decimal } from "../../../words/numbers.ts";

const TOTAL = 30;
const POINTS = 27;

/** The lesson's last question. Its round score is past the break-even score under any house rules. */
export function exitQuestion(rules: SkunkRules): { question: string; answer: string } {
  const { gain, loss } = stakesOfRoll(rules, TOTAL, POINTS);
  return {
    question: `Kim has ${TOTAL} banked and a round score of ${POINTS}. Kim stands, rolls a 9, and says, “That was a good decision.” Do you agree?`,
    answer: `A decision is judged by the odds, not by the result. Kim was past the break-even score of ${decimal(breakEvenScore(rules, TOTAL))}: the roll stood to gain ${decimal(gain)} on average, and to lose ${decimal(loss)}. For points, it was a poor choice with a lucky ending.`,
  };
}
