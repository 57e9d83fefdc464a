import { Migrator, sql, type Kysely } from 'kysely';
import type { DatabaseKind, Db } from '../schema.ts';
import { createScores } from './0001-scores.ts';
import { addOwnersAndPeriods } from './0002-owners-and-periods.ts';

const running = (statements: string[]) => ({
  async up(db: Kysely<unknown>) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
});

/** Brings the tables up to date, under a lock, so that any number of processes may start at once. */
export async function migrate(db: Db, kind: DatabaseKind, migrationTableSchema?: string): Promise<void> {
  // Applied in order of name. A released migration is never edited: add another.
  const migrations = {
    '0001-scores': running(createScores(kind)),
    '0002-owners-and-periods': running(addOwnersAndPeriods(kind)),
  };

  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider, migrationTableSchema }).migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new Error('it was written by a newer version of Tiletrio', { cause: error });
  }
  if (error) throw error;
}
