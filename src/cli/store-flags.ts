import { Option } from "commander";
import envPaths from "env-paths";
import { Refusal } from "../engine/refusal.ts";
import type { StoreOptions } from "../server/store/store-options.ts";

export interface StoreFlags extends StoreOptions {
  readonly json?: boolean;
}

/** A flag that an environment variable can stand in for: `--base-path` has ONE_MORE_ROLL_BASE_PATH. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`ONE_MORE_ROLL_${option.name().replaceAll("-", "_").toUpperCase()}`);
}

export function dataOption(): Option {
  return setting("--data <folder>", "where the embedded database is kept").default(
    envPaths("one-more-roll", { suffix: "" }).data,
  );
}

function parseDatabaseUrl(text: string): string {
  if (text === "" || (/^postgres(ql)?:\/\//.test(text) && URL.canParse(text))) return text;
  // Commander's own message would repeat the password.
  throw new Refusal<"bad-store">(
    "bad-store",
    "--database-url (or DATABASE_URL) must look like postgres://user:password@host/database.",
  );
}

export function databaseUrlOption(description = "a PostgreSQL database to use instead of --data"): Option {
  return new Option("--database-url <url>", description).env("DATABASE_URL").argParser(parseDatabaseUrl);
}
