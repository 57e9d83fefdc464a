import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, SqliteAdapter, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import { migrate } from './migrations.ts';
import type { Db, Tables } from './schema.ts';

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

/** Prepares each statement once, where Kysely would on every use. */
function withStatementCache(file: Database.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    get inTransaction() {
      return file.inTransaction;
    },
    prepare(sql) {
      // Every transaction here writes. Taking the lock first means that only its beginning can find the file busy.
      const statement =
        statements.get(sql) ?? (file.prepare(sql === 'begin' ? 'begin immediate' : sql) as SqliteStatement);
      statements.set(sql, statement);
      return statement;
    },
    close() {
      try {
        // Leaves everything in the main file, so that a copy of it alone is a whole backup.
        file.exec('pragma wal_checkpoint(truncate)');
      } finally {
        file.close();
      }
    },
  };
}

export async function openSqlite(path: string): Promise<Db> {
  mkdirSync(dirname(path), { recursive: true });
  // There is no busy timeout, because waiting inside the driver would stall the whole server.
  const file = new Database(path);
  try {
    file.exec('pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = fast');
    const db = new Kysely<Tables>({ dialect: new Dialect({ database: withStatementCache(file) }) });
    await migrate(db);
    return db;
  } catch (error) {
    file.close();
    throw error;
  }
}
