import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { identify, likelyClass, newClass, startGame } from "../../../classroom/school-class.ts";
import type { RuleValues } from "../../../engine/rules.ts";
import { at } from "../../../engine/seats.ts";
import { SCORING_RULES } from "../../../games/skunk/rules.ts";
import { Button } from "../../../ui/button.tsx";
import { ConfirmButton } from "../../../ui/confirm-button.tsx";
import { bind, Options, Tick } from "../../../ui/fields.tsx";
import { linkTo } from "../../../ui/links.ts";
import { Notices } from "../../../ui/notices.tsx";
import { RulesForm, rulesAreValid } from "../../../ui/rules-form.tsx";
import { SitePage } from "../../shell/site-page.tsx";
import { classRollsSlot } from "../../storage/class-rolls.ts";
import { type ClassList, ClassListForm } from "./class-list-form.tsx";
import { forgetLesson, type Lesson, saveLesson } from "./lesson.ts";

const DICE = { screen: "Roll on screen", real: "I’ll type in real dice" };

interface ClassSetupProps {
  readonly lesson: Lesson | undefined;
  readonly onDone: () => void;
}

export function ClassSetup({ lesson, onDone }: ClassSetupProps): JSX.Element {
  const classes = lesson?.classes ?? [];
  const list = useSignal<ClassList>({ pupils: classes[0]?.pupils ?? [] });
  const rules = useSignal<RuleValues>(classes[0]?.games[0]?.record.rules ?? {});
  const realDice = useSignal(lesson?.realDice ?? false);
  const { pupils, problem } = list.value;
  const names = pupils.map(({ name }) => name);
  const likely = likelyClass(classes, names);
  // Only the teacher can tell one class without a list from another.
  const saidSame = useSignal<boolean | undefined>(undefined);
  const same = saidSame.value ?? names.length > 0;

  function start(): void {
    const playing = likely && same ? likely : newClass(classes);
    const listed = identify(playing, names).map((pupil, line) => ({
      ...pupil,
      absent: at(pupils, line).absent,
    }));
    saveLesson({
      classes: startGame(classes, { ...playing, pupils: listed }, rules.value),
      realDice: realDice.value,
      hideSums: lesson?.hideSums ?? false,
    });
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
        {likely && (
          <Tick checked={same} onChange={bind(saidSame).onChange}>
            The same class as before: compare with its last game
          </Tick>
        )}
        <Options
          label="Dice"
          options={DICE}
          value={realDice.value ? "real" : "screen"}
          onChange={chooseDice}
        />
        <details class="fold">
          <summary>House rules</summary>
          <div class="stack">
            <RulesForm specs={SCORING_RULES} rules={rules.value} onChange={bind(rules).onChange} />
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
                text={classes.length > 1 ? "Forget every class" : "Forget this class"}
                sure={classes.length > 1 ? "Yes, erase all lists and games" : "Yes, erase the list and games"}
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
