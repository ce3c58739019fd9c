// The yardstick for the fast solver: a table of every position in each stage, swept until nothing changes.
import { resolveRules } from "../../src/engine/rules.ts";
import { at } from "../../src/engine/seats.ts";
import { runOf } from "../../src/games/skip-bo/cup.ts";
import { skipBo } from "../../src/games/skip-bo/index.ts";
import { FULL_CUP, GOAL, PLAY_OFF_GOAL, SQUARES } from "../../src/games/skip-bo/rules.ts";
import { OVERSHOOT_CAP } from "../../src/games/skip-bo/solver/race.ts";

const SETTLED = 1e-8;
const CAP = GOAL + OVERSHOOT_CAP;

/** A roll that places `run` dice, or none, and leaves `cup` dice to throw. */
interface Outcome {
  readonly run: number;
  readonly cup: number;
  chance: number;
}

/** The worth of ending a turn on `total`, with `filled` squares filled. */
type Ending = (total: number, rival: number, filled: number) => number;

interface Stage {
  /** The lowest and highest totals of each player. */
  readonly own: readonly [number, number];
  readonly rival: readonly [number, number];
  /** The total at which the player on turn always sits. */
  cap(rival: number): number;
  /** Undefined where the stage just goes on with the rival's turn. */
  ending(total: number, rival: number, filled: number): number | undefined;
}

/** By squares filled, then by dice in the cup. */
function listOutcomes(): Outcome[][] {
  const start = skipBo.start({ rules: resolveRules(skipBo.rules), seats: 2 });
  return Array.from({ length: SQUARES * FULL_CUP }, (_, index) => {
    const state = { ...start, square: Math.floor(index / FULL_CUP) + 1, cup: (index % FULL_CUP) + 1 };
    const ways = skipBo.rolls(state).reduce((sum, { weight }) => sum + weight, 0);
    const byRun = new Map<number, Outcome>();
    for (const { roll, weight } of skipBo.rolls(state)) {
      const run = runOf(state, roll);
      const outcome = byRun.get(run) ?? { run, cup: skipBo.applyRoll(state, roll).state.cup, chance: 0 };
      outcome.chance += weight / ways;
      byRun.set(run, outcome);
    }
    return [...byRun.values()];
  });
}

/** Returns the worth of each opening roll. A stage that never passes the turn needs a single sweep. */
function solveStage(outcomes: Outcome[][], stage: Stage, once = false): Ending {
  const [[ownFloor, ownTop], [rivalFloor, rivalTop]] = [stage.own, stage.rival];
  const rivals = rivalTop - rivalFloor + 1;
  const scores = stage.cap(rivalTop) - ownFloor + SQUARES;
  const stands = new Float64Array((ownTop - ownFloor + 1) * rivals * scores * FULL_CUP).fill(1 / 2);
  const best = new Float64Array(stands.length);
  const indexOf = (own: number, rival: number, score: number, cup: number): number =>
    (((own - ownFloor) * rivals + rival - rivalFloor) * scores + score) * FULL_CUP + cup - 1;
  // An opening roll is worth what rolling on would be, had the player filled those squares in this turn.
  const opening: Ending = (own, rival, filled) => stands[indexOf(own, rival, filled, FULL_CUP)] ?? 0;
  const ending: Ending = (total, rival, filled) =>
    stage.ending(total, rival, filled) ?? 1 - opening(rival, total, filled);

  function sweepTurn(own: number, rival: number): number {
    const cap = Math.max(SQUARES, stage.cap(rival) - own);
    let change = 0;
    for (let score = cap + FULL_CUP - 1; score >= 0; score--) {
      const filled = score % SQUARES;
      const sit = ending(own + score, rival, filled);
      const blank = ending(own, rival, filled);
      for (let cup = 1; cup <= FULL_CUP; cup++) {
        let stand = 0;
        if (score < cap) {
          for (const { run, cup: left, chance } of at(outcomes, filled * FULL_CUP + cup - 1))
            stand += chance * (run === 0 ? blank : (best[indexOf(own, rival, score + run, left)] ?? 0));
        }
        const index = indexOf(own, rival, score, cup);
        change = Math.max(change, Math.abs(stand - (stands[index] ?? 0)));
        stands[index] = stand;
        best[index] = Math.max(stand, sit);
      }
    }
    return change;
  }

  let change: number;
  do {
    change = 0;
    for (let own = ownTop; own >= ownFloor; own--)
      for (let rival = rivalTop; rival >= rivalFloor; rival--)
        change = Math.max(change, sweepTurn(own, rival));
  } while (!once && change > SETTLED);
  return opening;
}

/** The starter's chance of winning two-player Skip-Bo Dice under the default rules. */
export function fillSkipBoTable(): number {
  const outcomes = listOutcomes();
  const playOff = solveStage(outcomes, {
    own: [GOAL, PLAY_OFF_GOAL - 1],
    rival: [GOAL, PLAY_OFF_GOAL - 1],
    cap: () => PLAY_OFF_GOAL,
    ending: (total) => (total >= PLAY_OFF_GOAL ? 1 : undefined),
  });
  const lastTurn = solveStage(
    outcomes,
    {
      own: [0, GOAL - 1],
      rival: [GOAL, CAP + FULL_CUP],
      cap: (finisher) => finisher + 1,
      ending(total, finisher, filled): number {
        const level = Math.min(total, PLAY_OFF_GOAL - 1);
        return total === finisher ? 1 - playOff(level, level, filled) : Number(total > finisher);
      },
    },
    true,
  );
  const main = solveStage(outcomes, {
    own: [0, GOAL - 1],
    rival: [0, GOAL - 1],
    cap: () => CAP,
    ending: (total, rival, filled) => (total >= GOAL ? 1 - lastTurn(rival, total, filled) : undefined),
  });
  return main(0, 0, 0);
}
