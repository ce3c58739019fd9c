import "./seats-form.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { opponentsFor } from "../../analysis/strategies/opponents.ts";
import type { Game } from "../../engine/game.ts";
import type { Player } from "../../play/history.ts";
import { MAX_LOCAL_SEATS } from "../../play/local-source.ts";
import { computerName, namePlayers } from "../../play/opponents.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { describeOpponent } from "../../words/strategies.ts";

const NAME_FIELD_LENGTH = 40;

interface SeatsFormProps {
  readonly game: Game;
  readonly players: readonly Player[];
  readonly onChange: (players: readonly Player[]) => void;
}

export function SeatsForm({ game, players, onChange }: SeatsFormProps): JSX.Element {
  const addButton = useRef<HTMLButtonElement>(null);
  const named = namePlayers(game, players);
  return (
    <>
      {players.map(({ name, computer }, seat) => (
        <div key={seat} class="seat-row">
          <span class="seat-dot" data-seat={seat} />
          <select
            class="input"
            aria-label={`Seat ${seat + 1} is played by`}
            value={computer ?? ""}
            onChange={(event) =>
              onChange(players.with(seat, { name, computer: event.currentTarget.value || null }))
            }
          >
            <option value="">Person</option>
            {opponentsFor(game).map(({ strategy }) => (
              <option key={strategy} value={strategy}>
                {`${computerName(game, strategy, players.length)} (${describeOpponent(strategy)})`}
              </option>
            ))}
          </select>
          {computer === null && (
            <input
              class="input"
              type="text"
              aria-label={`Name for seat ${seat + 1}`}
              autocomplete="off"
              maxLength={NAME_FIELD_LENGTH}
              placeholder={named[seat]?.name}
              value={name}
              onInput={(event) => onChange(players.with(seat, { computer, name: event.currentTarget.value }))}
            />
          )}
          <IconButton
            icon="close"
            label={`Remove seat ${seat + 1}`}
            disabled={players.length <= game.seats.min}
            onPress={() => {
              if (seat === players.length - 1) addButton.current?.focus();
              onChange(players.toSpliced(seat, 1));
            }}
          />
        </div>
      ))}
      <Button
        buttonRef={addButton}
        repeatable
        disabled={players.length >= MAX_LOCAL_SEATS}
        onPress={() => onChange([...players, { name: "", computer: null }])}
      >
        <Icon name="plus" />
        Add a player
      </Button>
    </>
  );
}
