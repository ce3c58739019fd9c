import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { RuleValues } from "../../engine/rules.ts";
import { findGame, GAME_TITLES, MAIN_GAME } from "../../games/catalogue.ts";
import { withRoomDefaults } from "../../room/game-settings.ts";
import { Options } from "../../ui/fields.tsx";
import { RulesForm } from "../../ui/rules-form.tsx";

export interface GameDraft {
  readonly game: string;
  readonly rules: RuleValues;
}

function usual(game: string): GameDraft {
  return { game, rules: withRoomDefaults(findGame(game), {}) };
}

export function useGameDraft(initial: GameDraft = usual(MAIN_GAME.id)): Signal<GameDraft> {
  return useSignal(initial);
}

/** Picks a room's game. The house rules wait behind a fold. */
export function GameForm({ draft }: { draft: Signal<GameDraft> }): JSX.Element {
  const { game, rules } = draft.value;
  const set = (changed: GameDraft): void => {
    draft.value = changed;
  };
  return (
    <>
      <Options
        label="Game"
        options={GAME_TITLES}
        value={game}
        onChange={(id) => set(usual(id))}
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
