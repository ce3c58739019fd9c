import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Action, Seat } from "../../engine/game.ts";
import { at } from "../../engine/seats.ts";
import { commentatorOf } from "../../table/commentary/commentary.ts";
import { preferences } from "../storage/preferences.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { PassDialog, WhoSitsDialog } from "./shared-device.tsx";
import { personInPlay, type Stage } from "./stage.ts";

/** A main button. It is unavailable while it has nothing to do. */
export interface Control {
  readonly text: string;
  readonly press?: (() => void) | undefined;
}

interface ControlsProps {
  readonly stage: Stage;
  /** What the two buttons become once the game is over. */
  readonly afterwards: readonly [Control, Control];
}

/** The two big buttons. They are the same two elements all game, so they never move or lose the focus. */
export function Controls({ stage, afterwards }: ControlsProps): JSX.Element {
  const { scene, prompt } = stage.showing.value;
  const { verbs } = commentatorOf(scene.game);
  const askingWho = useSignal(false);
  const passedTo = useSignal("");
  const mainButton = useRef<HTMLButtonElement>(null);

  const choose = (seats: readonly Seat[], action: Action): void =>
    stage.act((table) => table.choose(seats, action));
  const canBank = scene.next.kind === "decision" && personInPlay(scene);
  const sitText = canBank ? `${verbs.sit} ${scene.game.pointsAtStake(scene.state)}` : verbs.sit;
  const roll: Control = { text: verbs.roll, press: () => stage.act((table) => table.roll()) };

  function controls(): readonly [Control, Control] {
    switch (prompt?.kind) {
      case "over":
        return afterwards;
      case "roll":
        return [roll, { text: verbs.sit }];
      case "choice": {
        const ask = (): void => {
          askingWho.value = true;
        };
        return [
          roll,
          { text: sitText, press: prompt.seats.length > 1 ? ask : () => choose(prompt.seats, "sit") },
        ];
      }
      case "secret": {
        const secretly = (action: Action) => (): void => {
          // A focus ring left on a button would give the choice away.
          mainButton.current?.focus();
          choose([prompt.seat], action);
        };
        return [
          { text: verbs.stand, press: secretly("stand") },
          { text: sitText, press: secretly("sit") },
        ];
      }
      default:
        return [{ text: verbs.roll }, { text: sitText }];
    }
  }

  const [main, other] = controls();
  const keys = preferences.value.shortcuts && prompt?.kind !== "over";
  useKeys(keys ? { r: main.press, s: other.press } : {});
  useLayoutEffect(() => {
    passedTo.value = "";
    askingWho.value = false;
  }, [stage]);

  const handover = prompt?.kind === "secret" ? `${scene.moment}/${prompt.seat}` : null;
  return (
    <div class="controls">
      <Button
        look="primary large"
        buttonRef={mainButton}
        shortcut={keys ? "R" : undefined}
        disabled={!main.press}
        onPress={() => main.press?.()}
      >
        {main.text}
      </Button>
      <Button
        look="secondary large"
        shortcut={keys ? "S" : undefined}
        disabled={!other.press}
        onPress={() => other.press?.()}
      >
        {other.text}
      </Button>
      {prompt?.kind === "choice" && askingWho.value && (
        <WhoSitsDialog
          scene={scene}
          seats={prompt.seats}
          onClose={(sitters) => {
            askingWho.value = false;
            if (sitters.length > 0) choose(sitters, "sit");
          }}
        />
      )}
      {prompt?.kind === "secret" && scene.decided.length > 0 && passedTo.value !== handover && (
        <PassDialog
          name={at(scene.players, prompt.seat).name}
          onClose={() => {
            passedTo.value = handover ?? "";
          }}
        />
      )}
    </div>
  );
}

/** Shown while only computers play. */
export function SkipButton({ stage }: { stage: Stage }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const keys = preferences.value.shortcuts;
  useKeys(keys ? { k: () => stage.skip() } : {});
  useLayoutEffect(() => {
    const element = button.current;
    return () => {
      if (document.activeElement === element)
        document.querySelector<HTMLElement>(".controls .primary")?.focus();
    };
  }, []);
  return (
    <Button buttonRef={button} shortcut={keys ? "K" : undefined} onPress={() => stage.skip()}>
      Skip
      <Icon name="last" />
    </Button>
  );
}
