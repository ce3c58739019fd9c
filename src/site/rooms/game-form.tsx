import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { RuleValues } from "../../engine/rules.ts";
import { findGame, GAME_TITLES } from "../../games/catalogue.ts";
import { withRoomDefaults } from "../../room/game-settings.ts";
import { bind, Options } from "../../ui/fields.tsx";
import { RulesForm } from "../../ui/rules-form.tsx";

export interface GameDraft {
  readonly game: string;
  readonly rules: RuleValues;
}

export function usualDraft(game: string): GameDraft {
  return { game, rules: withRoomDefaults(findGame(game), {}) };
}

/** Picks a room's game. The house rules wait behind a fold. */
export function GameForm({ draft }: { draft: Signal<GameDraft> }): JSX.Element {
  const { game, rules } = draft.value;
  const { onChange: set } = bind(draft);
  return (
    <>
      <Options
        label="Game"
        options={GAME_TITLES}
        value={game}
        onChange={(id) => set(usualDraft(id))}
        help="Skunk with sealed decisions holds a whole school. The others, and open decisions, hold eight players."
      />
      <details class="fold">
        <summary>House rules</summary>
        <div class="stack">
          <RulesForm
            specs={findGame(game).rules}
            rules={rules}
            onChange={(changed) => set({ game, rules: changed })}
          />
        </div>
      </details>
    </>
  );
}
