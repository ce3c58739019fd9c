import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { RuleValues } from "../../engine/rules.ts";
import { SCORING_RULES } from "../../games/skunk/rules.ts";
import { RulesForm, rulesAreValid } from "../game/rules-form.tsx";
import { linkTo } from "../site/location.ts";
import { SitePage } from "../site/site-page.tsx";
import { classRollsSlot } from "../storage/class-rolls.ts";
import { forgetLesson, type Lesson, saveLesson, startGame } from "../storage/lesson.ts";
import { Button } from "../ui/button.tsx";
import { ConfirmButton } from "../ui/confirm-button.tsx";
import { Options } from "../ui/fields.tsx";
import { Notices } from "../ui/notices.tsx";
import { type ClassList, ClassListForm } from "./class-list-form.tsx";

const DICE = { screen: "Roll on screen", real: "I’ll type in real dice" };

export function ClassSetup({
  lesson,
  onDone,
}: {
  lesson: Lesson | undefined;
  onDone: () => void;
}): JSX.Element {
  const list = useSignal<ClassList>({ names: lesson?.names ?? [], absent: lesson?.absent ?? [] });
  const rules = useSignal<RuleValues>(lesson?.game.record.rules ?? {});
  const realDice = useSignal(lesson?.realDice ?? false);
  const { names, absent, problem } = list.value;

  function start(): void {
    startGame({ names, absent, realDice: realDice.value, hideSums: lesson?.hideSums ?? false }, rules.value);
    onDone();
  }

  function chooseDice(kind: keyof typeof DICE): void {
    realDice.value = kind === "real";
    if (lesson) saveLesson({ ...lesson, realDice: realDice.value });
  }

  function forget(): void {
    classRollsSlot.clear();
    forgetLesson();
  }

  return (
    <SitePage>
      <div class="class-setup card stack">
        <h1>Skunk on the projector</h1>
        <p>
          Pupils need no devices: they stand, sit, and keep{" "}
          <a href={linkTo("learn/print")}>their own sheets</a>. Add a class list if you would like to tap
          names as they sit, and have the scores kept for you. Here is{" "}
          <a href={linkTo("learn/lesson")}>a whole lesson</a>.
        </p>
        <ClassListForm list={list} />
        <Options
          label="Dice"
          options={DICE}
          value={realDice.value ? "real" : "screen"}
          onChange={chooseDice}
        />
        <details class="fold">
          <summary>House rules</summary>
          <div class="stack">
            <RulesForm
              specs={SCORING_RULES}
              rules={rules.value}
              onChange={(changed) => {
                rules.value = changed;
              }}
            />
          </div>
        </details>
        <div class="row class-start">
          <Button
            look="primary large"
            disabled={problem !== undefined || !rulesAreValid(SCORING_RULES, rules.value)}
            onPress={start}
          >
            {lesson ? "Start a new game" : "Start the game"}
          </Button>
          {lesson && (
            <>
              <Button onPress={onDone}>Back to the game</Button>
              <ConfirmButton
                text="Forget this class"
                sure="Yes, erase the list and games"
                onConfirm={forget}
              />
            </>
          )}
        </div>
      </div>
      <Notices />
    </SitePage>
  );
}
