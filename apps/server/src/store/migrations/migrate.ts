import { Migrator, sql, type Kysely } from 'kysely';
import type { DatabaseKind, Db } from '../schema.ts';
import { createScores } from './0001-scores.ts';
import { addOwnersAndPeriods } from './0002-owners-and-periods.ts';

/** Applied in order of name. A released migration is never edited: add another. */
const MIGRATIONS = { '0001-scores': createScores, '0002-owners-and-periods': addOwnersAndPeriods };

const running = (statements: string[]) => ({
  async up(db: Kysely<unknown>) {
    for (const statement of statements) await sql.raw(statement).execute(db);
  },
});

/** Only reads, so that a database that cannot be written to can still be opened. */
export async function isUpToDate(db: Db): Promise<boolean> {
  const applied = await sql<{ name: string }>`select name from kysely_migration order by name`
    .execute(db)
    .catch(() => ({ rows: [] }));
  return applied.rows.map(({ name }) => name).join() === Object.keys(MIGRATIONS).join();
}

/** Brings the tables up to date, under a lock, so that any number of processes may start at once. */
export async function migrate(db: Db, kind: DatabaseKind, migrationTableSchema?: string): Promise<void> {
  const migrations = Object.fromEntries(Object.entries(MIGRATIONS).map(([name, make]) => [name, running(make(kind))]));
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider, migrationTableSchema }).migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new Error('it was written by a newer version of Tiletrio', { cause: error });
  }
  if (error) throw error;
}
