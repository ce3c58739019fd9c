import { useSignal } from "@preact/signals";
import type { JSX, TargetedSubmitEvent } from "preact";
import { type GameId, games } from "../../games/catalogue.ts";
import { defaultSetup, namePlayers, rulesToSuit, withoutMadeUpNames } from "../../table/opponents.ts";
import type { TableSetup } from "../../table/table.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { RulesForm, rulesAreValid } from "./rules-form.tsx";
import { SeatsForm } from "./seats-form.tsx";

interface SetupDialogProps {
  readonly gameId: GameId;
  readonly current: TableSetup;
  readonly midGame: boolean;
  readonly onStart: (setup: TableSetup) => void;
  readonly onClose: () => void;
}

export function SetupDialog({ gameId, current, midGame, onStart, onClose }: SetupDialogProps): JSX.Element {
  const draftOf = ({ rules, players }: TableSetup): TableSetup => ({
    rules,
    players: withoutMadeUpNames(players),
  });
  const draft = useSignal(draftOf(current));
  const edit = (changes: Partial<TableSetup>): void => {
    draft.value = { ...draft.value, ...changes };
  };
  const specs = games[gameId].rules;
  const { rules, players } = draft.value;

  function changeSeats(changed: TableSetup["players"]): void {
    const newcomers = changed
      .map(({ computer }) => computer)
      .filter((computer) => !players.some((old) => old.computer === computer));
    edit({ players: changed, rules: { ...rules, ...rulesToSuit(gameId, newcomers) } });
  }

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (rulesAreValid(specs, rules)) {
      onStart({ rules, players: namePlayers(gameId, players) });
      onClose();
    } else {
      event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    }
  }

  return (
    <Dialog title="House rules" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <h3>Players</h3>
        <SeatsForm gameId={gameId} players={players} onChange={changeSeats} />
        <h3>Rules</h3>
        <RulesForm specs={specs} rules={rules} onChange={(changed) => edit({ rules: changed })} />
        <div class="dialog-actions">
          <Button look="quiet" onPress={() => edit(draftOf(defaultSetup(gameId)))}>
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
