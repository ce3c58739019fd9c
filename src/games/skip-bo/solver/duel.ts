import type { Duel, Tables } from "../../../analysis/solver.ts";
import { rivalOf, turnDuel } from "../../../analysis/turn-duel.ts";
import { at } from "../../../engine/seats.ts";
import type { SkipBoState } from "../game.ts";
import type { SkipBoRules } from "../rules.ts";
import { LastTurn } from "./last-turn.ts";
import { RollOdds } from "./odds.ts";
import { mainCourse, PLAY_OFF, Race } from "./race.ts";
import { Turn } from "./turn.ts";

/** A part of the game: the main race, the last turn or the play-off. */
type Stage = Pick<LastTurn, "sit" | "stand">;

function stageOf(odds: RollOdds, race: Race): Stage {
  const turn = new Turn(odds, race);
  // Questions come a turn at a time, so remembering one turn is enough.
  let solvedTurn: number | undefined;
  return {
    sit: (own, rival, turnScore) => race.sit(own, rival, turnScore),
    stand(own, rival, placed, cup): number {
      if (solvedTurn !== race.indexOf(own, rival)) {
        solvedTurn = race.indexOf(own, rival);
        turn.begin(race.clamp(own), race.clamp(rival));
        turn.solve();
      }
      return turn.stand(placed, cup);
    },
  };
}

export function openDuel(rules: SkipBoRules, tables: Tables): Duel<SkipBoState> {
  const odds = new RollOdds(rules);
  const playOffRace = new Race(PLAY_OFF, at(tables, 0));
  const lastTurn = new LastTurn(odds, at(tables, 1), playOffRace);
  const playOff = stageOf(odds, playOffRace);
  const main = stageOf(odds, new Race(mainCourse(lastTurn), at(tables, 2)));

  function stageAt(state: SkipBoState): Stage {
    if (state.playOff) return playOff;
    return state.finisher === null ? main : lastTurn;
  }

  return turnDuel({
    sit(state): number {
      const { totals, turn, turnScore } = state;
      return stageAt(state).sit(at(totals, turn), at(totals, rivalOf(turn)), turnScore);
    },
    stand(state): number {
      const { totals, turn, turnScore, rolls, square, cup } = state;
      const placed = odds.carries && rolls > 0 ? turnScore : square - 1;
      return stageAt(state).stand(at(totals, turn), at(totals, rivalOf(turn)), placed, cup);
    },
  });
}
