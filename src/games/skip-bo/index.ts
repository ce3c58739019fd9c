import { withSolver } from "../../analysis/solutions.ts";
import type { Game } from "../../engine/game.ts";
import { classicSkipBo } from "./computers.ts";
import { type SkipBoEvent, type SkipBoState, skipBoCore } from "./game.ts";
import type { SkipBoRules } from "./rules.ts";
import { solver } from "./solver/index.ts";
import { skipBoCommentator } from "./words.ts";

export type { SkipBoEvent, SkipBoRules, SkipBoState };

export const skipBo: Game<SkipBoRules, SkipBoState, SkipBoEvent> = withSolver(
  {
    ...skipBoCore,
    computers: { classic: classicSkipBo, recklessTarget: 18 },
    commentator: skipBoCommentator,
  },
  solver,
);
