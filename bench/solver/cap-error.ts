import { stateOf } from "../../src/analysis/position.ts";
import { resolveRules } from "../../src/engine/rules.ts";
import { seededRandom } from "../../src/engine/seeded-random.ts";
import type { SkunkState } from "../../src/games/skunk/game.ts";
import { skunk } from "../../src/games/skunk/index.ts";
import { lettersOf, SKUNK_RULES, type SkunkRules } from "../../src/games/skunk/rules.ts";
import { type Caps, capsOf } from "../../src/games/skunk/solver/caps.ts";
import { skunkDuel, skunkDuelWithin } from "../../src/games/skunk/solver/duel.ts";

const POSITIONS = 3000;
const HIGHEST_TOTAL = 120;
const MOST_POINTS = 60;

/** Half as wide again, with every row and lead solved outright. */
function generous(rules: SkunkRules): Caps {
  const caps = capsOf(rules);
  const [total, lead] = [Math.round(caps.total * 1.5), Math.round(caps.lead * 1.5)];
  return { total, exactTotal: total, lead, exactLead: lead, depth: 2 * caps.depth };
}

/** The most that the Skunk solver's caps and short cuts change a value, over random positions. */
export function worstCapError(changes: Partial<SkunkRules>): number {
  const rules = resolveRules<SkunkRules>(SKUNK_RULES, changes);
  const wide = skunkDuelWithin(generous);
  const ours = skunkDuel.open(rules, skunkDuel.tabulate(rules));
  const truth = wide.open(rules, wide.tabulate(rules));
  const random = seededRandom(1);
  let worst = 0;
  for (let count = 0; count < POSITIONS; count++) {
    const points = random(2) * (1 + random(MOST_POINTS));
    const { state, seat } = stateOf(skunk, rules, {
      round: 1 + random(lettersOf(rules).length),
      total: random(HIGHEST_TOTAL + 1),
      opponent: random(HIGHEST_TOTAL + 1),
      points,
      seat: random(2),
      opponentSat: rules.dice === "shared" && points > 0 && random(2) === 0,
    });
    worst = Math.max(
      worst,
      Math.abs(ours.value(state as SkunkState, seat) - truth.value(state as SkunkState, seat)),
    );
  }
  return worst;
}
