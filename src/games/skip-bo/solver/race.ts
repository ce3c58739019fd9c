import { FULL_CUP, GOAL, PLAY_OFF_GOAL, SQUARES } from "../rules.ts";

/** Nobody rolls on this far past the goal. Perfect play has stopped well before. */
export const OVERSHOOT_CAP = 36;

export interface Course {
  /** The lowest total that a player can have. */
  readonly floor: number;
  readonly goal: number;
  /** From this total on, sitting is taken to be best. */
  readonly cap: number;
  /** The worth of banking the goal or more, with `filled` squares of the board filled. */
  finish(total: number, rival: number, filled: number): number;
}

/** What the game's main course needs to know of the last turn that ends it. */
interface Chase {
  stand(own: number, finisher: number, placed: number, cup: number): number;
}

/** It begins with a tie, and so with both players on the first goal or more. */
export const PLAY_OFF: Course = { floor: GOAL, goal: PLAY_OFF_GOAL, cap: PLAY_OFF_GOAL, finish: () => 1 };

export function mainCourse(lastTurn: Chase): Course {
  return {
    floor: 0,
    goal: GOAL,
    cap: GOAL + OVERSHOOT_CAP,
    finish: (total, rival, filled) => 1 - lastTurn.stand(rival, total, filled, FULL_CUP),
  };
}

/** A race to a goal. Only the chances at the start of a turn are kept; those within a turn follow from them. */
export class Race {
  readonly course: Course;
  /** By pair of totals, then by squares filled: the chance that a player wins from the start of their turn. */
  readonly openings: Float64Array;

  constructor(course: Course, openings?: Float64Array) {
    this.course = course;
    this.openings = openings ?? new Float64Array((course.goal - course.floor) ** 2 * SQUARES);
  }

  /** A play-off can begin past its goal. Any banking then wins, just as it does from one point short. */
  clamp(total: number): number {
    return Math.max(this.course.floor, Math.min(total, this.course.goal - 1));
  }

  /** Where the openings for a pair of totals begin. */
  indexOf(own: number, rival: number): number {
    const { floor, goal } = this.course;
    return ((this.clamp(own) - floor) * (goal - floor) + this.clamp(rival) - floor) * SQUARES;
  }

  opening(own: number, rival: number, filled: number): number {
    return this.openings[this.indexOf(own, rival) + filled] ?? 0;
  }

  sit(own: number, rival: number, turnScore: number): number {
    const total = own + turnScore;
    const filled = turnScore % SQUARES;
    return total < this.course.goal
      ? 1 - this.opening(rival, total, filled)
      : this.course.finish(total, rival, filled);
  }
}
