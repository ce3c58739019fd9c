// The yardstick for the fast solver: one table of every position, swept until nothing changes.
import { SKUNK_1953_RULES } from "../../src/games/skunk-1953/rules.ts";
import { CHANCES } from "../../src/games/skunk-1953/solver/odds.ts";

const GOAL = SKUNK_1953_RULES.goal.default;
const SETTLED = 1e-8;

/** The starter's chance of winning two-player boxed Skunk under the default rules. */
export function fillSkunk1953Table(): number {
  const table = new Float64Array(GOAL ** 3).fill(1 / 2);
  const indexOf = (own: number, rival: number, turnScore: number): number =>
    (own * GOAL + rival) * GOAL + turnScore;
  const worth = (own: number, rival: number, turnScore: number): number =>
    own + turnScore >= GOAL ? 1 : (table[indexOf(own, rival, turnScore)] ?? 0);

  function backUp(own: number, rival: number, turnScore: number): number {
    const { byPoints, fewestPoints } = CHANCES;
    let stand = CHANCES.bustPart(1 - worth(rival, own, 0), 1 - worth(rival, 0, 0));
    for (let i = 0; i < byPoints.length; i++)
      stand += (byPoints[i] ?? 0) * worth(own, rival, turnScore + fewestPoints + i);
    return turnScore === 0 ? stand : Math.max(stand, 1 - worth(rival, own + turnScore, 0));
  }

  for (let change = 1; change > SETTLED; ) {
    change = 0;
    for (let own = GOAL - 1; own >= 0; own--) {
      for (let rival = GOAL - 1; rival >= 0; rival--) {
        for (let turnScore = GOAL - 1 - own; turnScore >= 0; turnScore--) {
          const value = backUp(own, rival, turnScore);
          change = Math.max(change, Math.abs(value - worth(own, rival, turnScore)));
          table[indexOf(own, rival, turnScore)] = value;
        }
      }
    }
  }
  return worth(0, 0, 0);
}
