import { withSolver } from "../../analysis/solutions.ts";
import type { Solver } from "../../analysis/solver.ts";
import type { Game } from "../../engine/game.ts";

const SOLVERS = import.meta.glob<Solver>("../../games/*/solver/index.ts", { import: "solver" });

/** Downloads a game's solver, if it has one. */
export async function loadSolver(game: Game): Promise<void> {
  const load = SOLVERS[`../../games/${game.id}/solver/index.ts`];
  if (load) withSolver(game, await load());
}
