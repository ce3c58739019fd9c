export const roll = (...dice) => ({ roll: dice });
export const sit = (...seats) => ({ sit: seats });
export const first = (seat) => ({ first: seat });

export function recordOf(moves, { game = "skunk", rules = {}, players = ["Ana", "Ben"], ...rest } = {}) {
  return { format: 1, game, rules, players, moves, ...rest };
}

/** Dice that give these moves in order, and fail the test if asked for more. */
export function scriptedDice(...moves) {
  return () => {
    if (moves.length === 0) throw new Error("The dice were thrown more often than the script allows.");
    return moves.shift();
  };
}

/** Safe rolls of two dice that add up to `points` (4 or more). */
export function rollsWorth(points) {
  if (points > 12) return [roll(4, 5), ...rollsWorth(points - 9)];
  const die = Math.min(6, points - 2);
  return [roll(die, points - die)];
}

/** The error that `work` throws. */
export function refusalOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("Expected a refusal, but there was none.");
}
