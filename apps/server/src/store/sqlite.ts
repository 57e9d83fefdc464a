import { Kysely, SqliteAdapter, SqliteDialect, type SqliteDatabase } from 'kysely';
import type { Connection } from './connection.ts';
import { isUpToDate, migrate } from './migrations/migrate.ts';
import type { Tables } from './schema.ts';
import { isMissingTable, openFile } from './sqlite-file.ts';

/** SQLite can roll back a change of schema, though Kysely assumes not. A crash then leaves no half-made tables. */
class AtomicMigrationsAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl() {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter() {
    return new AtomicMigrationsAdapter();
  }
}

export async function openSqlite(path: string): Promise<Connection> {
  let file = openFile(path);
  const database: SqliteDatabase = {
    get inTransaction() {
      return file.inTransaction;
    },
    prepare: (sql) => file.prepare(sql),
    close: () => file.close(),
  };
  const db = new Kysely<Tables>({ dialect: new Dialect({ database }) });

  async function createTables(): Promise<void> {
    if (!(await isUpToDate(db))) await migrate(db, 'sqlite');
  }

  try {
    await createTables();
  } catch (error) {
    file.close();
    throw error;
  }

  let creating: Promise<void> | undefined;
  return {
    db,
    async recover(cause) {
      if (file.isOutdated()) {
        const outdated = file;
        file = openFile(path);
        outdated.close();
      } else if (!isMissingTable(cause) && !creating) return false;
      await (creating ??= createTables().finally(() => (creating = undefined)));
      return true;
    },
  };
}
