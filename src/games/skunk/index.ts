import { withSolver } from "../../analysis/solutions.ts";
import type { Game } from "../../engine/game.ts";
import { breakEvenSkunk, classicSkunk } from "./computers.ts";
import { type SkunkEvent, type SkunkState, skunkCore } from "./game.ts";
import type { SkunkRules } from "./rules.ts";
import { solver } from "./solver/index.ts";
import { skunkCommentator } from "./words.ts";

export type { SkunkEvent, SkunkRules, SkunkState };

export const skunk: Game<SkunkRules, SkunkState, SkunkEvent> = withSolver(
  {
    ...skunkCore,
    computers: { classic: classicSkunk, breakEven: breakEvenSkunk, recklessTarget: 45 },
    commentator: skunkCommentator,
  },
  solver,
);
