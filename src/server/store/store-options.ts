// The command reads this file to list its flags, so it loads no database driver.
export const DEFAULT_DATABASE_CONNECTIONS = 10;
export const DATABASE_FILE = "one-more-roll.db";

export interface StoreOptions {
  /** The folder for the embedded database. */
  readonly data: string;
  /** A PostgreSQL database to use instead. */
  readonly databaseUrl?: string | undefined;
  readonly databaseConnections?: number;
}
