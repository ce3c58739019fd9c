import { withSolver } from "../../analysis/solutions.ts";
import type { Game } from "../../engine/game.ts";
import { classicSkunk1953 } from "./computers.ts";
import { type Skunk1953Event, type Skunk1953State, skunk1953Core } from "./game.ts";
import type { Skunk1953Rules } from "./rules.ts";
import { solver } from "./solver/index.ts";
import { skunk1953Commentator } from "./words.ts";

export type { Skunk1953Event, Skunk1953Rules, Skunk1953State };

export const skunk1953: Game<Skunk1953Rules, Skunk1953State, Skunk1953Event> = withSolver(
  {
    ...skunk1953Core,
    computers: { classic: classicSkunk1953, recklessTarget: 60 },
    commentator: skunk1953Commentator,
  },
  solver,
);
