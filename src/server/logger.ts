import { type DestinationStream, type LevelWithSilent, type Logger, pino } from "pino";
import { Refusal } from "../engine/refusal.ts";

/** A driver's error carries the row or the connection that failed, and a refusal or a parser may quote a name. */
function withoutData(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const quotesInput = error instanceof Refusal || error instanceof SyntaxError;
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    message: quotesInput ? undefined : error.message,
    stack: error.stack?.split("\n").filter((line) => line.startsWith("    at ")),
  };
}

/** One JSON object a line. Nothing that is logged may hold a name, a token, a room's code or an address. */
export function createLogger(
  level: LevelWithSilent = "warn",
  to: DestinationStream = process.stderr,
): Logger {
  return pino(
    {
      level,
      serializers: { err: withoutData },
      formatters: { level: (label) => ({ level: label }) },
      timestamp: pino.stdTimeFunctions.isoTime,
    },
    to,
  );
}
