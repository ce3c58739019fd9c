// A stage is a round with shared dice, and one player's turn with individual dice.
import { at } from "../../engine/seats.ts";
import { isSealed } from "../../games/skunk/game.ts";
import { lettersOf, type SkunkRules } from "../../games/skunk/rules.ts";
import type { OnProgress, Tables } from "../duel.ts";
import { BothStanding } from "./both-standing.ts";
import type { Caps } from "./caps.ts";
import { Chances } from "./chances.ts";
import { Chase } from "./chase.ts";
import { FINAL_TABLE, TotalsTable } from "./totals-table.ts";

interface Stage {
  readonly rules: SkunkRules;
  readonly caps: Caps;
  readonly chances: Chances;
  readonly after: TotalsTable;
  /** By the rival's total. */
  readonly chases: readonly Chase[];
}

/** Fills the entries of a table in which the lower total is `low`. */
type RowFiller = (table: TotalsTable, low: number) => void;

/** The widest gap at which a sit is followed up: the greatest lead, and one roll on top. */
function widestGap({ caps, chances }: Pick<Stage, "caps" | "chances">): number {
  return caps.lead + chances.mostPoints;
}

/** The table is read by the player whose turn has just ended, so the one who rolls is its rival. */
function turnFiller({ caps, chases }: Stage): RowFiller {
  return (table, low) => {
    for (let high = low; high <= low + caps.lead; high++) {
      table.set(high, low, 1 - at(chases, high).roll(low, 0));
      table.set(low, high, 1 - at(chases, low).roll(high, 0));
    }
  };
}

function roundFiller(stage: Stage): RowFiller {
  const { rules, caps, chances, after, chases } = stage;
  const round = new BothStanding(chances, isSealed(rules), caps.depth);
  // A trailer's long chase of one total serves every lead and round score that add up to the same gap.
  const trailerRollsByGap = Array.from(
    { length: widestGap(stage) + 1 },
    (_, gap) => new Float64Array(Math.min(gap, caps.depth) + 1),
  );
  return (table, low) => {
    for (const [gap, rolls] of trailerRollsByGap.entries()) at(chases, low + gap).fillRolls(low, rolls);
    table.set(low, low, 0.5);
    for (let lead = 1; lead <= caps.lead; lead++) {
      const high = low + lead;
      const lastScore = Math.min(caps.depth, widestGap(stage) - lead);
      for (let score = chances.fewestPoints; score <= lastScore; score++) {
        const leader = at(chases, low + score);
        const trailerRoll = trailerRollsByGap[lead + score]?.[score] ?? 0;
        round.setSits(score, leader.sit(high + score), 1 - trailerRoll, leader.roll(high, score));
      }
      round.solve(chances.bustPart(after.get(high, low), after.get(0, 0)), lastScore);
      table.set(high, low, round.roll(0));
      table.set(low, high, 1 - round.roll(0));
    }
  };
}

/** The table that follows each stage but the last, in the order of play. */
export function tabulate(rules: SkunkRules, caps: Caps, onProgress?: OnProgress): Tables {
  const chances = new Chances(rules);
  const shared = rules.dice === "shared";
  const count = lettersOf(rules).length * (shared ? 1 : 2) - 1;
  const span = widestGap({ caps, chances });
  const tables: Float64Array[] = [];
  for (let after = FINAL_TABLE; tables.length < count; ) {
    const chases = Array.from(
      { length: caps.total + span + 1 },
      (_, rival) => new Chase(chances, after, rival, span),
    );
    const fillRow = (shared ? roundFiller : turnFiller)({ rules, caps, chances, after, chases });
    const table = new TotalsTable(caps);
    for (let low = 0; low <= caps.total; low++) {
      onProgress?.((tables.length + low / (caps.total + 1)) / count);
      fillRow(table, low);
    }
    tables.unshift(table.values);
    after = table;
  }
  onProgress?.(1);
  return tables;
}
