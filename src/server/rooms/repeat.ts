import type { Logger } from "pino";

export interface Repeating {
  /** Waits for a run that is under way. */
  stop(): Promise<void>;
}

/** Runs the work at intervals, but never twice at once: runs must not pile up behind a slow database. */
export function repeat(
  milliseconds: number,
  work: () => Promise<unknown>,
  logger: Logger,
  failure: string,
): Repeating {
  let running: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    running ??= work()
      .catch((err: unknown) => logger.error({ err }, failure))
      .finally(() => {
        running = undefined;
      });
  }, milliseconds);
  return {
    async stop(): Promise<void> {
      clearInterval(timer);
      await running;
    },
  };
}
