import { at } from "../../engine/seats.ts";
import type { Skunk1953State } from "../../games/skunk-1953/game.ts";
import type { Skunk1953Rules } from "../../games/skunk-1953/rules.ts";
import type { DuelSolver } from "../duel.ts";
import { type MoverChances, rivalOf, turnDuel } from "../turns.ts";
import { chanceToAdd } from "./odds.ts";
import { pointsToOvertake, Race } from "./race.ts";
import { tabulateRace } from "./tabulate.ts";

function chancesIn(race: Race): MoverChances<Skunk1953State> {
  return {
    stand({ totals, turn, turnScore, finisher }): number {
      const own = at(totals, turn);
      const rival = at(totals, rivalOf(turn));
      // A player who is already ahead still has to survive the roll.
      if (finisher !== null) return chanceToAdd(Math.max(1, pointsToOvertake(own + turnScore, rival)));
      return race.stand(own, rival, own + turnScore);
    },
    sit({ totals, turn, turnScore, finisher }): number {
      const total = at(totals, turn) + turnScore;
      const rival = at(totals, rivalOf(turn));
      return finisher === null ? race.ending(total, rival) : Number(pointsToOvertake(total, rival) <= 0);
    },
  };
}

export const skunk1953Duel: DuelSolver<Skunk1953Rules, Skunk1953State> = {
  tabulate: (rules, onProgress) => [tabulateRace(rules, onProgress)],
  open: (rules, tables) => turnDuel(chancesIn(new Race(rules, at(tables, 0)))),
};
