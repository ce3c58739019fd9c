import type { Logger } from "pino";

/**
 * Runs the work at intervals, but never twice at once: runs must not pile up behind a slow database.
 * Gives a function that stops it, and waits for a run that is under way.
 */
export function repeat(
  milliseconds: number,
  work: () => Promise<unknown>,
  logger: Logger,
  failure: string,
): () => Promise<void> {
  let running: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    running ??= work()
      .catch((err: unknown) => logger.error({ err }, failure))
      .finally(() => {
        running = undefined;
      });
  }, milliseconds);
  return async () => {
    clearInterval(timer);
    await running;
  };
}
