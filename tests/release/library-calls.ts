const WORD = { word: "GO" };

/** A seeded match in which Ana sits on 8 and Ben on 12. */
export function seededMatch({ Match, fairDice, games, seededRandom }, game, rules, moves = Infinity) {
  const match = new Match(games[game], { players: ["Ana", "Ben"], rules });
  return playOn(match, fairDice(seededRandom(5)), moves);
}

export function playOn(match, dice, moves = Infinity) {
  while (!match.over && match.moves.length < moves) {
    const seat = [0, 1].find((one) => match.actions(one).includes("stand"));
    const sits = match.game.pointsAtStake(match.state) >= 8 + 4 * seat;
    if (seat !== undefined && (sits || match.next.sealed)) match.choose(seat, sits ? "sit" : "stand");
    else match.throwDice(dice);
  }
  return match;
}

/** Calls whose results were recorded from the release. Each is given the library. */
export const LIBRARY_CALLS = {
  seededRandom: ({ seededRandom }) => Array(12).fill(1000).map(seededRandom(42)),
  "a seeded Skunk match": (library) => seededMatch(library, "skunk", {}).record(),
  "a seeded Skip-Bo match": (library) => seededMatch(library, "skip-bo", {}).record(),
  "a seeded boxed match": (library) => seededMatch(library, "skunk-1953", { goal: 40 }).record(),
  "simulate Skunk": ({ simulate }) =>
    simulate("skunk", { players: ["classic", "sit-at:20", "rolls:2"], games: 300, seed: 3 }),
  "simulate a function": ({ simulate }) =>
    simulate("skunk-1953", {
      players: [({ points, random }) => (points > 10 + random(9) ? "sit" : "stand"), "classic"],
      games: 100,
      seed: 4,
    }),
  evaluate: ({ evaluate }) => evaluate("targets:12/8", { rules: WORD }),
  solveAlone: ({ solveAlone }) => solveAlone({ rules: WORD }),
  solve: ({ solve }) =>
    solve("skunk", { rules: { ...WORD, decisions: "sealed" }, round: 2, total: 12, opponent: 9, points: 10 }),
  "advise and review": ({ Match, advise, review, skunk }) => {
    const match = new Match(skunk, { players: ["Ana"], rules: { word: "A" } });
    match.play({ roll: [4, 6] });
    const advice = advise(match, 0);
    match.choose(0, "sit");
    return { advice, review: review(match.record()) };
  },
  parseRoster: ({ parseRoster }) =>
    parseRoster(new TextEncoder().encode("Surname,Forename\nMüller,Zoë\nDiaz,Ben\n")),
};
