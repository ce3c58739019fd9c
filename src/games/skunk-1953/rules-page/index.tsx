import type { JSX } from "preact";
import type { Roll } from "../../../engine/game.ts";
import { resolveRules } from "../../../engine/rules.ts";
import { HouseRules } from "../../../ui/article/house-rules.tsx";
import { OurChoice, type RulesPage } from "../../../ui/article/parts.tsx";
import { type Example, roll, sit, WorkedExample } from "../../../ui/article/worked-example.tsx";
import { DicePair } from "../../../ui/board/die.tsx";
import { linkTo } from "../../../ui/links.ts";
import { SKUNK_FACE } from "../board/skunk-face.tsx";
import { skunk1953 } from "../index.ts";
import { fineFor, forfeitFor, OPENING_CHIPS, SKUNK_1953_RULES } from "../rules.ts";

const usual = resolveRules(SKUNK_1953_RULES);
const fromTheBox = { ...usual, boxRules: true };

const drawRoll = (dice: Roll): JSX.Element => <DicePair roll={dice} one={SKUNK_FACE} />;

const rules = (
  <ol class="steps">
    <li>
      <b>Draw lots for who starts.</b> Everyone gets {OPENING_CHIPS} chips.
    </li>
    <li>
      <b>On your turn, roll both dice.</b> With no skunk showing, add them to your turn score. Then roll
      again, or stop and bank it.
    </li>
    <li>
      <b>One skunk ends your turn.</b> You lose your turn score, and pay {fineFor(usual, [1, 3])} chip to the
      kitty.
    </li>
    <li>
      <b>Two skunks take your total as well,</b> and cost {fineFor(usual, [1, 1])} chips.
      <OurChoice>if you cannot pay it all, you pay what you have and play on with none.</OurChoice>
    </li>
    <li>
      <b>The first to bank a total of {usual.goal} wins,</b> and takes the kitty.
      <OurChoice>
        chips never decide who wins. They carry over when you press “Play again”, so they keep score for the
        evening.
      </OurChoice>
    </li>
  </ol>
);

const variants = (
  <>
    <HouseRules specs={SKUNK_1953_RULES} />
    <h3>The full box rules</h3>
    <p>
      A skunk with a 2 costs {fineFor(fromTheBox, [1, 2])} chips. Reaching the goal does not end the game at
      once: everyone else gets one last turn to pass you. The highest total wins, and if two are equal,
      whoever got there first. Besides the kitty, the winner collects {forfeitFor(fromTheBox, 1)} chips from
      each loser, or {forfeitFor(fromTheBox, 0)} from one whose total is 0.
    </p>
  </>
);

const EXAMPLE: Example = {
  title: "Three turns",
  story: "Ana starts. She stops in time, Ben does not, and then her luck runs out.",
  before: [{ first: 0 }],
  moves: [roll(5, 4), roll(6, 3), sit(0), roll(6, 6), roll(1, 4), roll(1, 1)],
};

export const rulesPage: RulesPage = {
  lead: "The game as it was sold in 1953: take turns, dodge the skunks, and race to the goal.",
  sections: [
    { id: "rules", title: "The rules", body: rules },
    {
      id: "examples",
      title: "A worked example",
      body: <WorkedExample game={skunk1953} example={EXAMPLE} drawRoll={drawRoll} />,
    },
    { id: "variants", title: "Variants", body: variants },
    {
      id: "odds",
      title: "Odds and history",
      body: (
        <p>
          The skunk stands in for the 1, so each roll has{" "}
          <a href={linkTo("learn", "#odds")}>the same odds as in classroom Skunk</a>, which{" "}
          <a href={linkTo("learn", "#history")}>grew out of this game</a>. The classic computer stops at about
          the break-even score, pushes harder when it is behind, and goes all out once a rival is close to the
          goal.
        </p>
      ),
    },
  ],
};
