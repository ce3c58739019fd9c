import type { Position } from "../../analysis/position.ts";
import { type RuleValues, resolveRules } from "../../engine/rules.ts";
import type { GameId } from "../../games/catalogue.ts";
import { FULL_CUP, GOAL, SQUARES } from "../../games/skip-bo/rules.ts";
import { lettersOf, SKUNK_RULES } from "../../games/skunk/rules.ts";

/** One number in a position. */
export interface Dial {
  readonly field: Exclude<keyof Position, "opponentSat">;
  readonly label: string;
  readonly usual: number;
  readonly min: number;
  readonly max: number;
}

/** How a game's positions are set, and which two of their numbers a map is drawn over. */
export interface PositionForm {
  readonly across: Dial;
  readonly up: Dial;
  readonly others: readonly Dial[];
  readonly opponentMaySit?: boolean;
}

const total = (usual: number, max: number): Dial => ({
  field: "total",
  label: "Your total",
  usual,
  min: 0,
  max,
});
const opponent = (usual: number, max: number): Dial => ({
  field: "opponent",
  label: "Opponent’s total",
  usual,
  min: 0,
  max,
});

export const POSITION_FORMS: Readonly<Record<GameId, (rules: RuleValues) => PositionForm>> = {
  skunk(rules): PositionForm {
    const rounds = lettersOf(resolveRules(SKUNK_RULES, rules)).length;
    const shared = rules.dice === "shared";
    return {
      across: total(30, 100),
      up: { field: "points", label: "Round score", usual: 16, min: 4, max: 50 },
      others: [
        opponent(40, 100),
        { field: "round", label: "Round", usual: rounds - 1, min: 1, max: rounds },
        ...(shared
          ? []
          : [{ field: "seat", label: "Your seat (0 goes first)", usual: 0, min: 0, max: 1 } as const]),
      ],
      opponentMaySit: shared,
    };
  },
  "skunk-1953"(rules): PositionForm {
    const goal = Number(rules.goal);
    return {
      across: total(30, goal - 1),
      up: { field: "points", label: "Turn score", usual: 16, min: 4, max: 60 },
      others: [opponent(40, rules.boxRules ? goal + 30 : goal - 1)],
    };
  },
  "skip-bo": (rules) => ({
    across: total(20, GOAL - 1),
    up: {
      field: "points",
      label: "Turn score",
      usual: 3,
      min: 1,
      max: rules.scoring === "carry" ? 2 * SQUARES : SQUARES,
    },
    others: [
      opponent(35, GOAL + SQUARES),
      { field: "cup", label: "Dice in the cup", usual: FULL_CUP, min: 1, max: FULL_CUP },
    ],
  }),
};
