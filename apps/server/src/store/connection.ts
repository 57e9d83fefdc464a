import type { Db } from './schema.ts';

/** The database did not do what it was asked, through no fault of the query. The same request may succeed later. */
export class DatabaseAwayError extends Error {}

/** What each driver offers. Its queries fail with a DatabaseAwayError, or with any other error for a fault of ours. */
export interface Connection {
  readonly db: Db;
  /** Does what can be done about a driver's error, and says whether to try again at once. */
  recover(cause: unknown): Promise<boolean>;
}

export const isProgrammingError = (error: unknown): boolean =>
  !(error instanceof Error && 'code' in error && error.code === 'ERR_INVALID_URL') &&
  [TypeError, RangeError, ReferenceError, SyntaxError].some((kind) => error instanceof kind);

/** Tells a table that has gone from one that a query misspelt. */
export const namesOurTable = (message: string): boolean =>
  /\b(scores|names|standings|tallies|ties|probe|kysely_migration)\b/.test(message);
