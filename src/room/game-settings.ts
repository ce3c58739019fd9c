import type { Game } from "../engine/game.ts";
import { changedRules, type RuleValues, resolveRules } from "../engine/rules.ts";

/** The most players in a game with turns or open decisions, where each must follow what the others do. */
export const SMALL_ROOM = 8;

/** The room's game and house rules, with what follows from them. */
export interface GameSettings {
  readonly game: Game;
  /** What differs from the game's defaults. */
  readonly rules: RuleValues;
  readonly takesTurns: boolean;
  readonly capacity: number;
}

/** Rooms seal their decisions unless told otherwise, since only then can a whole class play at once. */
export function withRoomDefaults(game: Game, rules: RuleValues): RuleValues {
  return { ...game.sealedRules, ...rules };
}

export function gameSettingsOf(game: Game, changes: RuleValues): GameSettings {
  const rules = resolveRules(game.rules, changes);
  const takesTurns = !game.sharesRolls?.(rules);
  const sealed = Object.entries(game.sealedRules ?? {}).every(([name, value]) => rules[name] === value);
  const wholeClass = !takesTurns && sealed;
  return {
    game,
    rules: changedRules(game.rules, rules),
    takesTurns,
    capacity: wholeClass ? game.seats.max : SMALL_ROOM,
  };
}

/** Every set of house rules needs a solution of its own, so a server keeps to a few that it can hold in memory. */
export function offersPerfect(game: Game, rules: RuleValues): boolean {
  return Object.keys(changedRules(game.rules, rules)).every((changed) => changed in (game.sealedRules ?? {}));
}
