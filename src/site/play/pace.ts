const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** How long each beat lasts, in milliseconds. */
export const pace = {
  /** Matches the tumble in die.css. */
  get tumble(): number {
    return calm.matches ? 150 : 520;
  },
  /** Before a computer's choice, while a person is waiting to make theirs. */
  quickThought: 280,
  /** Before each step when only computers play: slow enough to follow. */
  thought: 650,
  /** Between moves that arrive together, and before "Play again", so that a stray tap cannot hide the result. */
  pause: 600,
  /** Extra time that a board asks for, to finish moving things about. */
  settling: (milliseconds: number): number => (calm.matches ? 0 : milliseconds),
};
