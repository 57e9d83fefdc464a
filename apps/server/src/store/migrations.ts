import { Migrator, type ColumnDefinitionBuilder, type Kysely, type Migration } from 'kysely';
import type { Db } from './schema.ts';

const required = (column: ColumnDefinitionBuilder) => column.notNull();

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('boards')
    .addColumn('board', 'text', (column) => column.notNull().primaryKey())
    .addColumn('arrivals', 'integer', required)
    .execute();

  await schema
    .createTable('scores')
    .addColumn('id', 'text', (column) => column.notNull().primaryKey())
    .addColumn('board', 'text', required)
    .addColumn('name_key', 'text', required)
    .addColumn('sort_key', 'integer', required)
    .addColumn('arrival', 'integer', required)
    .addColumn('name', 'text', required)
    .addColumn('score', 'integer', required)
    .addColumn('date', 'text', required)
    // Last, so that SQLite reads the other columns without walking through it.
    .addColumn('replay', 'text', required)
    .execute();
  await schema.createIndex('scores_by_name').on('scores').columns(['name_key', 'board']).execute();

  await schema
    .createTable('standings')
    .addColumn('board', 'text', required)
    .addColumn('name_key', 'text', required)
    .addColumn('sort_key', 'integer', required)
    .addColumn('arrival', 'integer', required)
    .addColumn('id', 'text', required)
    .addPrimaryKeyConstraint('standings_key', ['name_key', 'board'])
    .execute();
  await schema.createIndex('standings_by_rank').on('standings').columns(['board', 'sort_key', 'arrival']).execute();

  await schema
    .createTable('tallies')
    .addColumn('board', 'text', required)
    .addColumn('shift', 'integer', required)
    .addColumn('bucket', 'integer', required)
    .addColumn('entries', 'integer', required)
    .addPrimaryKeyConstraint('tallies_key', ['board', 'shift', 'bucket'])
    .execute();
}

/** Applied in order of name. A released migration is never edited: add another. */
const migrations: Record<string, Migration> = {
  '0001-scores': { up: createTables },
};

/** Brings the tables up to date, under a lock, so that any number of processes may start at once. */
export async function migrate(db: Db, migrationTableSchema?: string): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db, provider, migrationTableSchema }).migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new Error('it was written by a newer version of Tiletrio', { cause: error });
  }
  if (error) throw error;
}
