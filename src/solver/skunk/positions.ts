import { at } from "../../engine/seats.ts";
import { isSealed } from "../../games/skunk/game.ts";
import type { SkunkRules } from "../../games/skunk/rules.ts";
import type { Tables } from "../duel.ts";
import { BothStanding, type Outcomes, seenByRival } from "./both-standing.ts";
import type { Caps } from "./caps.ts";
import { Chances } from "./chances.ts";
import { Chase } from "./chase.ts";
import { Memo } from "./memo.ts";
import { FINAL_TABLE, TotalsTable } from "./totals-table.ts";

/** Round scores that are worked out together. Most rounds end within the first such run. */
const RUN = 32;
const CHASES_KEPT = 3000;
const RUNS_KEPT = 8000;

/** Works out positions within a stage (a round, or with individual dice a turn) from the table that follows it. */
export class Positions {
  private readonly caps: Caps;
  private readonly chances: Chances;
  private readonly tables: readonly TotalsTable[];
  private readonly round: BothStanding;
  private readonly chases = new Memo<number, Chase>(CHASES_KEPT);
  private readonly runs = new Memo<string, readonly Outcomes[]>(RUNS_KEPT);

  constructor(rules: SkunkRules, caps: Caps, tables: Tables) {
    this.caps = caps;
    this.chances = new Chances(rules);
    this.tables = [...tables.map((values) => new TotalsTable(caps, values)), FINAL_TABLE];
    this.round = new BothStanding(this.chances, isSealed(rules), RUN + caps.depth);
  }

  /** For a player who stands alone. */
  chase(stage: number, rival: number): Chase {
    return this.chases.get(
      rival * this.tables.length + stage,
      () => new Chase(this.chances, at(this.tables, stage), rival, 2 * this.caps.lead),
    );
  }

  /** For two players who both stand. */
  outcomes(stage: number, own: number, rival: number, score: number): Outcomes {
    if (own < rival) return seenByRival(this.outcomes(stage, rival, own, score));
    const step = score % RUN;
    const from = score - step;
    const run = this.runs.get(`${stage} ${own} ${rival} ${from}`, () =>
      this.solveRun(stage, own, rival, from),
    );
    return at(run, step);
  }

  private solveRun(stage: number, own: number, rival: number, from: number): Outcomes[] {
    const { chances, round } = this;
    const lastStep = RUN + this.caps.depth;
    for (let step = 0; step <= lastStep; step++) {
      const score = from + step;
      const ownChase = this.chase(stage, rival + score);
      const rivalRoll = this.chase(stage, own + score).roll(rival, score);
      round.setSits(step, ownChase.sit(own + score), 1 - rivalRoll, ownChase.roll(own, score));
    }
    const after = at(this.tables, stage);
    round.solve(chances.bustPart(after.get(own, rival), after.get(0, 0)), lastStep);
    return Array.from({ length: RUN }, (_, step) => round.outcomes(step));
  }
}
