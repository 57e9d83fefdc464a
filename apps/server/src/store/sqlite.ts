import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, SqliteAdapter, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import { migrate } from './migrations/migrate.ts';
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

/**
 * A statement that finds the file busy stays half run, and holds up every later commit. So a write takes the lock
 * first, through `exec`, which leaves nothing behind.
 */
function prepare(file: Database.Database, sql: string): SqliteStatement {
  const statement = file.prepare(sql);
  function locking<T>(run: (parameters: readonly unknown[]) => T) {
    if (!/^(insert|update|delete) /.test(sql)) return run;
    return (parameters: readonly unknown[]) => {
      if (file.inTransaction) return run(parameters);
      file.exec('begin immediate');
      try {
        const result = run(parameters);
        file.exec('commit');
        return result;
      } finally {
        if (file.inTransaction) file.exec('rollback');
      }
    };
  }
  function begin() {
    file.exec('begin immediate');
    return { changes: 0, lastInsertRowid: 0 };
  }
  return {
    reader: statement.reader,
    all: locking((parameters) => statement.all(parameters)),
    run: sql === 'begin' ? begin : locking((parameters) => statement.run(parameters)),
    iterate: (parameters) => statement.iterate(parameters),
  };
}

/** Prepares each statement once, where Kysely would on every use. */
function withStatementCache(file: Database.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    get inTransaction() {
      return file.inTransaction;
    },
    prepare(sql) {
      const statement = statements.get(sql) ?? prepare(file, sql);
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
    await migrate(db, 'sqlite');
    return db;
  } catch (error) {
    file.close();
    throw error;
  }
}
