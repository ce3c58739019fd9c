import { withSolver } from "../../analysis/solutions.ts";
import type { Game } from "../../engine/game.ts";
import { classicPig } from "./computers.ts";
import { type PigEvent, type PigState, pigCore } from "./game.ts";
import type { PigRules } from "./rules.ts";
import { solver } from "./solver/index.ts";
import { pigCommentator } from "./words.ts";

export type { PigEvent, PigRules, PigState };

export const pig: Game<PigRules, PigState, PigEvent> = withSolver(
  { ...pigCore, computers: { classic: classicPig, recklessTarget: 50 }, commentator: pigCommentator },
  solver,
);
