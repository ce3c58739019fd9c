export const DEFAULT_DATABASE_CONNECTIONS = 10;

export interface StoreOptions {
  /** The folder for the embedded database. */
  readonly data: string;
  /** A PostgreSQL database to use instead. */
  readonly databaseUrl?: string | undefined;
  readonly databaseConnections?: number;
}
