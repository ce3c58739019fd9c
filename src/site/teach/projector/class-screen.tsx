import "../../play/table-layout.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import {
  enterRoll,
  type ProjectorGame,
  recentSitOf,
  sitEveryone,
  throwDice,
  toggleSeat,
  undo,
} from "../../../classroom/projector-game.ts";
import { startGame } from "../../../classroom/school-class.ts";
import { FACES } from "../../../engine/dice.ts";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/seats.ts";
import { findGame } from "../../../games/catalogue.ts";
import type { SkunkEvent, SkunkState } from "../../../games/skunk/game.ts";
import { historyOf } from "../../../play/history.ts";
import { Announcer, useAnnouncement } from "../../../ui/announcer.tsx";
import { Die } from "../../../ui/board/die.tsx";
import { type Scene, sceneAt } from "../../../ui/board/scene.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Notices } from "../../../ui/notices.tsx";
import { useKeys } from "../../../ui/use-keys.ts";
import { chance } from "../../play/chance.ts";
import { type ControlPair, MainButtons } from "../../play/controls.tsx";
import { pace } from "../../play/pace.ts";
import { playSound } from "../../play/sound.ts";
import { TableBar } from "../../shell/table-bar.tsx";
import { preferences } from "../../storage/preferences.ts";
import { ClassFelt } from "./class-felt.tsx";
import { classCue, classNews } from "./class-words.ts";
import { type Lesson, saveGames, saveLesson } from "./lesson.ts";
import { NameBoard } from "./name-board.tsx";

interface ClassScreenProps {
  readonly lesson: Lesson;
  readonly onSetup: () => void;
  /** Given once the class has finished a game. */
  readonly onDebrief: (() => void) | undefined;
}

function DicePad({
  firstDie,
  onDie,
}: {
  firstDie: number | null;
  onDie: (face: number) => void;
}): JSX.Element {
  return (
    <fieldset class="dice-pad" data-repeatable aria-label="Real dice: press the two faces">
      {FACES.map((face) => (
        <Button
          key={face}
          look="quiet"
          label={String(face)}
          pressed={face === firstDie}
          onPress={() => onDie(face)}
        >
          <Die value={face} />
        </Button>
      ))}
    </fieldset>
  );
}

/** The game at the front of the room. */
export function ClassScreen({ lesson, onSetup, onDebrief }: ClassScreenProps): JSX.Element {
  const { classes, realDice, hideSums } = lesson;
  const playing = at(classes, 0);
  const game = at(playing.games, 0);
  const earlier = playing.games.slice(1);
  const listed = game.totals === undefined;
  // A roll is saved at once, and shown when it has landed.
  const tumbling = useSignal(false);
  const firstDie = useSignal<number | null>(null);

  const moves = game.record.moves.slice(0, tumbling.value ? -1 : undefined);
  const played = sceneAt(historyOf(findGame(game.record.game), game.record), moves.length) as Scene<
    SkunkState,
    SkunkEvent
  >;
  const namesWinner = listed && !hideSums;
  const scene = {
    ...played,
    tumbling: tumbling.value,
    ...(played.verdict && !namesWinner && { verdict: "Add up your sheets!", winners: [] }),
  };
  const over = scene.verdict !== null;
  const deciding = scene.next.kind === "decision" && !tumbling.value;
  const cue = firstDie.value === null ? classCue(scene) : `${firstDie.value} and…?`;
  useAnnouncement(`${classNews(scene, hideSums)} ${cue}`, scene.moment);

  function change(changed: ProjectorGame): void {
    firstDie.value = null;
    saveGames(lesson, [changed, ...earlier]);
  }

  function roll(): void {
    if (tumbling.value || realDice) return;
    tumbling.value = true;
    change(throwDice(game, chance.dice));
    playSound("rattle");
    setTimeout(() => {
      tumbling.value = false;
    }, pace.tumble);
  }

  function typeDie(face: number): void {
    if (firstDie.value === null) firstDie.value = face;
    else change(enterRoll(game, [firstDie.value, face]));
  }

  const mayUndo = !tumbling.value && (moves.length > 0 || firstDie.value !== null || earlier.length > 0);
  /** Takes back half a roll, a move, or the start of this game. */
  function takeBack(): void {
    if (!mayUndo) return;
    if (firstDie.value !== null) firstDie.value = null;
    else if (moves.length > 0) change(undo(game));
    else saveGames(lesson, earlier);
  }
  const allSit = deciding ? () => change(sitEveryone(game)) : undefined;
  const toggleSums = (): void => saveLesson({ ...lesson, hideSums: !hideSums });
  const mayToggle = (seat: Seat): boolean =>
    !tumbling.value && ((deciding && scene.state.standing.includes(seat)) || recentSitOf(game, seat) >= 0);

  const forward = over ? onDebrief : roll;
  const dieKeys = realDice && !over ? FACES.map((face) => [face, () => typeDie(face)]) : [];
  const { shortcuts } = preferences.value;
  // A clicker's third button, meant to blank the screen, sends "b" or a full stop.
  useKeys({
    pagedown: forward,
    arrowright: forward,
    ...(shortcuts && { ...(realDice && { s: allSit }), b: allSit, ".": allSit }),
  });
  useKeys(
    {
      pageup: takeBack,
      arrowleft: takeBack,
      backspace: takeBack,
      ...(shortcuts && { u: takeBack, h: toggleSums, ...Object.fromEntries(dieKeys) }),
    },
    { repeatable: true },
  );

  const pair: ControlPair = over
    ? [
        { text: "Debrief", press: onDebrief },
        {
          text: "Play again",
          press: () => saveLesson({ ...lesson, classes: startGame(classes, playing, game.record.rules) }),
        },
      ]
    : [
        { text: "Roll", press: tumbling.value ? undefined : roll },
        { text: "Everyone sits", press: allSit },
      ];
  const rolls = moves.flatMap((move) => ("roll" in move ? [move.roll] : []));

  return (
    <div class={listed ? "table-screen class-screen listed" : "table-screen class-screen"}>
      <TableBar title="Skunk">
        {onDebrief && !over && earlier.length > 0 && (
          <Button look="quiet" onPress={onDebrief}>
            Last debrief
          </Button>
        )}
        <Button look="quiet" repeatable disabled={!mayUndo} onPress={takeBack}>
          Undo
        </Button>
        <Button look="quiet" pressed={hideSums} onPress={toggleSums}>
          Hide sums
        </Button>
        <IconButton icon="sliders" label="Class list and house rules" onPress={onSetup} />
      </TableBar>
      <main class="class-grid">
        <ClassFelt
          scene={scene}
          rolls={rolls.slice(rolls.length - scene.state.rolls)}
          hideSums={hideSums}
          cue={cue}
        />
        {realDice && !over ? (
          <div class="controls">
            <DicePad firstDie={firstDie.value} onDie={typeDie} />
            <Button look="secondary large" disabled={!allSit} onPress={() => allSit?.()}>
              Everyone sits
            </Button>
          </div>
        ) : (
          <MainButtons pair={pair} keys={over ? [] : ["r", "s"]} />
        )}
        {listed && (
          <NameBoard
            scene={scene}
            hideSums={hideSums}
            mayToggle={mayToggle}
            onToggle={(seat) => change(toggleSeat(game, seat))}
          />
        )}
        <Announcer />
        <Notices />
      </main>
    </div>
  );
}
