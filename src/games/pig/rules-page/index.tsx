import type { JSX } from "preact";
import { outlookOf } from "../../../analysis/next-roll.ts";
import type { Roll } from "../../../engine/game.ts";
import { resolveRules } from "../../../engine/rules.ts";
import { at } from "../../../engine/seats.ts";
import { HouseRules } from "../../../ui/article/house-rules.tsx";
import { OurChoice, type RulesPage } from "../../../ui/article/parts.tsx";
import { type Example, roll, sit, WorkedExample } from "../../../ui/article/worked-example.tsx";
import { Die } from "../../../ui/board/die.tsx";
import { linkTo } from "../../../ui/links.ts";
import { brief } from "../../../words/numbers.ts";
import { PIG_PICTURE } from "../board/pig.tsx";
import { EVEN_GAME_TARGET, POINTS_BEHIND_PER_EXTRA_POINT, STRIKING_DISTANCE } from "../computers.ts";
import { pig } from "../index.ts";
import { PIG_RULES } from "../rules.ts";

const usual = resolveRules(PIG_RULES);
const { bustWays, ways, meanPoints } = outlookOf(pig, { ...pig.start({ rules: usual, seats: 2 }), first: 0 });

const drawRoll = (dice: Roll): JSX.Element => <Die value={at(dice, 0)} one={PIG_PICTURE} />;

const rules = (
  <ol class="steps">
    <li>
      <b>Draw lots for who starts.</b> Two to eight can play, with one die.
    </li>
    <li>
      <b>On your turn, roll the die.</b> Add a 2, 3, 4, 5 or 6 to your turn score. Then roll again, or stop
      and bank it.
    </li>
    <li>
      <b>A 1 is the pig.</b> It eats your turn score, and your turn ends. What you have banked is always safe.
    </li>
    <li>
      <b>The first to reach {usual.goal} wins.</b>
      <OurChoice>a roll that takes you to the goal banks your turn score, and wins at once.</OurChoice>
    </li>
  </ol>
);

const EXAMPLE: Example = {
  title: "Two turns",
  story: "Ana starts, and stops in time. Ben goes for one more roll.",
  before: [{ first: 0 }],
  moves: [roll(6), roll(5), sit(0), roll(4), roll(6), roll(1)],
};

const odds = (
  <>
    <p>
      Each roll has a {bustWays} in {ways} chance of being the pig. Counting that as 0, a roll adds{" "}
      {brief(meanPoints)} points on average. So the break-even score is{" "}
      {brief((meanPoints * ways) / bustWays)}: there, one more roll gains as much as it risks.
    </p>
    <p>
      That is the way to the most points in a turn, but not always the way to win. The classic computer stops
      at {EVEN_GAME_TARGET} in an even game, and one point later for each {POINTS_BEHIND_PER_EXTRA_POINT} that
      it is behind. Once anyone is within {STRIKING_DISTANCE} of the goal, it rolls for the win.{" "}
      <a href={linkTo("lab/perfect", `?game=${pig.id}`)}>See what a perfect player does.</a>
    </p>
    <p>Todd Neller and Clifton Presser solved the two-player game in 2004.</p>
  </>
);

export const rulesPage: RulesPage = {
  lead: "Skunk’s one-die cousin: pile up points, and stop before the pig eats them.",
  sections: [
    { id: "rules", title: "The rules", body: rules },
    {
      id: "examples",
      title: "A worked example",
      body: <WorkedExample game={pig} example={EXAMPLE} drawRoll={drawRoll} />,
    },
    { id: "variants", title: "Variants", body: <HouseRules specs={PIG_RULES} /> },
    { id: "odds", title: "Odds and history", body: odds },
  ],
};
