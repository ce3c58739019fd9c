// The yardstick for simulation: two players who sit on fixed targets, with no engine and no house rules.

/** Seat 0's share of the wins. */
export function bareLoop(games: number, firstTarget: number, secondTarget: number): number {
  const die = (): number => 1 + Math.floor(Math.random() * 6);
  let wins = 0;
  for (let game = 0; game < games; game++) {
    let first = 0;
    let second = 0;
    for (let round = 0; round < 5; round++) {
      let firstStands = true;
      let secondStands = true;
      for (let points = 0; firstStands || secondStands; ) {
        const left = die();
        const right = die();
        if (left + right === 2 && firstStands) first = 0;
        if (left + right === 2 && secondStands) second = 0;
        if (left === 1 || right === 1) break;
        points += left + right;
        if (firstStands && points >= firstTarget) {
          first += points;
          firstStands = false;
        }
        if (secondStands && points >= secondTarget) {
          second += points;
          secondStands = false;
        }
      }
    }
    wins += (1 + Math.sign(first - second)) / 2;
  }
  return wins / games;
}
