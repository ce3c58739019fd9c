import { useSignal } from "@preact/signals";
import type { JSX, TargetedSubmitEvent } from "preact";
import type { Game } from "../../engine/game.ts";
import { listOf } from "../../engine/text.ts";
import type { GameSetup } from "../../play/local-source.ts";
import { defaultSetup, namePlayers, rulesToSuit, withoutMadeUpNames } from "../../play/opponents.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { bind, Tick } from "../../ui/fields.tsx";
import { RulesForm, rulesAreValid } from "../../ui/rules-form.tsx";
import { SeatsForm } from "./seats-form.tsx";

interface SetupDialogProps {
  readonly game: Game;
  readonly current: GameSetup;
  readonly midGame: boolean;
  readonly onStart: (setup: GameSetup) => void;
  readonly onClose: () => void;
}

export function SetupDialog({ game, current, midGame, onStart, onClose }: SetupDialogProps): JSX.Element {
  const draftOf = ({ rules, players }: GameSetup): GameSetup => ({
    rules,
    players: withoutMadeUpNames(players),
  });
  const draft = useSignal(draftOf(current));
  const edit = (changes: Partial<GameSetup>): void => {
    draft.value = { ...draft.value, ...changes };
  };
  const specs = game.rules;
  const { rules, players } = draft.value;

  const sealedByChoice = useSignal(false);
  const announcement = useSignal("");
  const keepsChips = useSignal(true);
  const chipsFit = current.chips?.length === players.length;

  const needsSeal = (seats: GameSetup["players"]): boolean =>
    rulesToSuit(
      game,
      seats.map(({ computer }) => computer),
    ).decisions === "sealed";

  /** A computer that needs sealed decisions brings them, and takes them away again. */
  function changeSeats(changed: GameSetup["players"]): void {
    edit({ players: changed });
    const [needed, sealed] = [needsSeal(changed), rules.decisions === "sealed"];
    if (needed === needsSeal(players)) return;
    if (needed) sealedByChoice.value = sealed;
    if (needed === sealed || sealedByChoice.value) return;
    edit({ rules: { ...rules, decisions: needed ? "sealed" : "open" } });
    announcement.value = needed
      ? "Decisions have changed to Sealed, because in the open a perfect player waits for you to sit first."
      : "Decisions have changed back to Open.";
  }

  function changeRules(changes: Partial<GameSetup>): void {
    edit(changes);
    announcement.value = "";
  }

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (rulesAreValid(specs, rules)) {
      const chips = chipsFit && keepsChips.value ? current.chips : undefined;
      onStart({ rules, players: namePlayers(game, players), chips });
      onClose();
    } else {
      event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    }
  }

  return (
    <Dialog title="House rules" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <h3>Players</h3>
        <SeatsForm game={game} players={players} onChange={changeSeats} />
        <p class="setup-note" role="status">
          {announcement}
        </p>
        {current.chips &&
          (chipsFit ? (
            <Tick
              checked={keepsChips.value}
              onChange={bind(keepsChips).onChange}
              help={
                keepsChips.value
                  ? `The seats start with ${listOf(current.chips.map(String))} chips.`
                  : "Everyone’s chips start afresh."
              }
            >
              Carry the chips over
            </Tick>
          ) : (
            <p class="setup-note">With a different number of players, everyone’s chips start afresh.</p>
          ))}
        <h3>Rules</h3>
        <RulesForm specs={specs} rules={rules} onChange={(changed) => changeRules({ rules: changed })} />
        <div class="dialog-actions">
          <Button look="quiet" onPress={() => changeRules(draftOf(defaultSetup(game)))}>
            Reset
          </Button>
          <button type="submit" class="button primary">
            {midGame ? "Quit and start a new game" : "Start a new game"}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
