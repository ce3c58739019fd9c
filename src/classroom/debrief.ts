import type { GameSummary, PupilSummary } from "./game-summary.ts";

/** What a class has to talk about: its latest game, and the one before if there was one. */
export interface Debrief {
  readonly latest: GameSummary;
  readonly previous?: GameSummary | undefined;
}

/** Costs closer than this look the same on screen. */
const SAME_COST = 0.05;

/** Credit goes to the least given up, so that it does not depend on the dice as the highest total does. */
export function honoursOf({ pupils }: GameSummary): Record<"highestTotal" | "bestDecisions", PupilSummary[]> {
  const highest = Math.max(...pupils.map(({ total }) => total));
  const deciders = pupils.filter(({ decisions }) => decisions > 0);
  const least = Math.min(...deciders.map(({ cost }) => cost));
  return {
    highestTotal: pupils.filter(({ total }) => total === highest),
    bestDecisions: deciders.filter(({ cost }) => cost - least < SAME_COST),
  };
}

export interface Progress {
  readonly now: PupilSummary;
  readonly before: PupilSummary;
}

/** Everyone who played in both games. */
export function progressOf({ latest, previous }: Debrief): Progress[] {
  const earlier = new Map(previous?.pupils.map((pupil) => [pupil.id, pupil]));
  return latest.pupils.flatMap((now) => {
    const before = earlier.get(now.id);
    return before ? { now, before } : [];
  });
}
