import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { parseGameId } from "../../games/catalogue.ts";
import { offersPerfect } from "../../room/computers.ts";
import type { RosterEntry } from "../../room/messages.ts";
import { opponentsFor } from "../../table/opponents.ts";
import { Button } from "../ui/button.tsx";
import { ConfirmButton } from "../ui/confirm-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { bind, TextField } from "../ui/fields.tsx";
import { Problem, useAttempt } from "../ui/problem.tsx";
import { useChoice } from "../ui/use-choice.ts";
import { Invitation, type JoinAddress } from "./invitation.tsx";
import type { HostProps } from "./settings-dialog.tsx";

interface PlayersProps extends HostProps {
  readonly address: JoinAddress;
  readonly onClose: () => void;
}

const SEARCH_FROM = 20;

function PlayerDialog({
  host,
  view,
  address,
  player,
  onClose,
}: PlayersProps & { player: RosterEntry }): JSX.Element {
  const attempt = useAttempt();
  const name = useSignal(player.name);
  const pass = useSignal("");
  const thenClose = (work: () => Promise<void>) => (): void => attempt.run(() => work().then(onClose));
  const rename = thenClose(() => host.rename(player.id, name.value));
  const handOver = async (): Promise<void> => {
    pass.value = await host.handOver(player.id);
  };
  return (
    <Dialog title={player.name} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          rename();
        }}
      >
        <TextField label="Name" {...bind(name)} />
        <button type="submit" class="button primary">
          Rename
        </button>
        {player.guest && (
          <>
            <Button onPress={() => attempt.run(handOver)}>Hand this seat to a new device</Button>
            {pass.value && <Invitation address={address} code={view.code} pass={pass.value} />}
            <Button onPress={thenClose(() => host.substitute(player.id, player.computer === null))}>
              {player.computer === null ? "Let a computer play for them" : "Give the seat back"}
            </Button>
          </>
        )}
        <ConfirmButton
          text="Remove"
          sure="Yes, remove them"
          onConfirm={thenClose(() => host.remove(player.id))}
        />
        <Problem of={attempt} />
      </form>
    </Dialog>
  );
}

function noteOn({ computer, seat, guest }: RosterEntry): string {
  if (seat === null) return "plays next game";
  if (computer) return guest ? "a computer is playing" : "computer";
  return guest ? "" : "you";
}

export function PlayersDialog(props: PlayersProps): JSX.Element {
  const { host, view, address, onClose } = props;
  const attempt = useAttempt();
  const search = useSignal("");
  const ownName = useSignal("");
  const [chosenId, choose] = useChoice<number | null>(null);
  const players = view.players?.filter(({ left }) => !left) ?? [];
  const chosen = players.find(({ id }) => id === chosenId);
  if (chosen) return <PlayerDialog key={chosen.id} {...props} player={chosen} onClose={choose(null)} />;

  async function sitIn(): Promise<void> {
    await host.sitIn(ownName.value.trim() || "Host");
    // With their own choices to make, a host will not want to roll as well.
    if (view.settings.pace === "hand") await host.configure({ pace: "all-decided" });
    onClose();
  }

  return (
    <Dialog title="Players" onClose={onClose}>
      <div class="stack">
        {!view.you && (
          <>
            <TextField label="Your name, if you are playing too" {...bind(ownName)} />
            <Button onPress={() => attempt.run(sitIn)}>Take a seat</Button>
          </>
        )}
        <h3>Add a computer</h3>
        <div class="row">
          {opponentsFor(parseGameId(view.game))
            .filter(({ strategy }) => strategy !== "perfect" || offersPerfect(view.game, view.rules))
            .map(({ name, strategy, about }) => (
              <Button
                key={strategy}
                label={`Add ${name} (${about})`}
                onPress={() => attempt.run(() => host.addComputer(strategy))}
              >
                {name}
              </Button>
            ))}
        </div>
        <Problem of={attempt} />
        {players.length > 0 && <h3>Rename, remove or help someone</h3>}
        {players.length > SEARCH_FROM && <TextField label="Find a name" {...bind(search)} />}
        <ul class="player-list">
          {players
            .filter(({ name }) => name.toLowerCase().includes(search.value.trim().toLowerCase()))
            .map((player) => (
              <li key={player.id}>
                <Button onPress={choose(player.id)}>
                  <bdi>{player.name}</bdi> <span class="soft">{noteOn(player)}</span>
                </Button>
              </li>
            ))}
        </ul>
        {view.phase !== "lobby" && <Invitation address={address} code={view.code} />}
      </div>
    </Dialog>
  );
}
