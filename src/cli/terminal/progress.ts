import type { OnProgress } from "../../analysis/solver.ts";

const WIDTH = 30;
const QUIET_MS = 300;
const REDRAW_MS = 100;

/** Shows a bar on standard error while long work runs, if a person is there to see it. The work never yields, so it is drawn by hand. */
export function withProgress<Result>(label: string, work: (onProgress: OnProgress) => Result): Result {
  let drawAt = performance.now() + QUIET_MS;
  let drawn = false;
  try {
    return work((done) => {
      if (!process.stderr.isTTY || performance.now() < drawAt) return;
      drawAt = performance.now() + REDRAW_MS;
      drawn = true;
      process.stderr.write(
        `\r${label} ${"█".repeat(Math.round(done * WIDTH)).padEnd(WIDTH, "·")} ${Math.round(done * 100)}%`,
      );
    });
  } finally {
    if (drawn) process.stderr.write("\r\u001b[K");
  }
}
