import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { SqliteDatabase, SqliteStatement } from 'kysely';
import Database from 'libsql';
import { codeOf, messageOf } from '../errors.ts';
import { DatabaseAwayError, namesOurTable } from './connection.ts';

const OWNERS_TO_MEND = /^SQLITE_(BUSY|LOCKED|NOMEM|READONLY|IOERR|CORRUPT|FULL|CANTOPEN|PROTOCOL|NOTADB|PERM)/;

export const isMissingTable = (error: unknown): boolean =>
  messageOf(error).startsWith('no such table') && namesOurTable(messageOf(error));

function sortingErrors<T>(work: () => T): T {
  try {
    return work();
  } catch (cause) {
    const isAway = OWNERS_TO_MEND.test(codeOf(cause)) || isMissingTable(cause);
    throw isAway ? new DatabaseAwayError(messageOf(cause), { cause }) : cause;
  }
}

const inodeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.ino;

/** The first of a database's files that this user may not write to. */
function findReadOnly(path: string): string | undefined {
  return [path, `${path}-wal`, `${path}-shm`, ...(existsSync(`${path}-wal`) ? [] : [dirname(path)])].find((part) => {
    try {
      accessSync(part, constants.W_OK);
      return false;
    } catch (error) {
      return codeOf(error) !== 'ENOENT';
    }
  });
}

/**
 * Opened in the usual way, a read-only file would get read-only `-wal` and `-shm` files, which outlast the mending of
 * the file itself. An immutable one gets none, but is whole only if there is no log to read.
 */
function openReadOnly(path: string, part: string): Database.Database {
  const hasLog = (statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0) > 0;
  if (hasLog || !existsSync(path)) throw new DatabaseAwayError(`${part} is read-only`);
  return new Database(`file:${path.replace(/[%?#]/g, encodeURIComponent)}?immutable=1`);
}

/** One opening of the file, as Kysely sees it. Each statement is prepared once, where Kysely would on every use. */
export function openFile(path: string): SqliteDatabase & { isOutdated(): boolean } {
  mkdirSync(dirname(path), { recursive: true });
  const readOnlyPart = findReadOnly(path);
  // There is no busy timeout, because waiting inside the driver would stall the whole server.
  const file = readOnlyPart === undefined ? new Database(path) : openReadOnly(path, readOnlyPart);
  const exec = (sql: string) => void sortingErrors(() => file.exec(sql));
  try {
    if (readOnlyPart === undefined) {
      exec('pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = fast');
    }
  } catch (error) {
    file.close();
    throw error;
  }
  const inode = inodeOf(path);

  /**
   * A statement that finds the file busy stays half run, and holds up every later commit. So a write takes the lock
   * first, through `exec`, which leaves nothing behind.
   */
  function begin() {
    if (readOnlyPart !== undefined) throw new DatabaseAwayError(`${findReadOnly(path) ?? readOnlyPart} is read-only`);
    // SQLite would go on writing to a file that nobody can open again.
    if (inodeOf(path) !== inode) throw new DatabaseAwayError('the file was removed or replaced');
    exec('begin immediate');
  }
  const commit = () => exec('commit');
  /** A full disk ends the transaction by itself. */
  const rollback = () => file.inTransaction && exec('rollback');

  function prepare(sql: string): SqliteStatement {
    const step = new Map([
      ['begin', begin],
      ['commit', commit],
      ['rollback', rollback],
    ]).get(sql);
    const statement = sortingErrors(() => file.prepare(sql));
    const writes = /^(insert|update|delete) /.test(sql);
    function running<T>(run: () => T): T {
      if (!writes || file.inTransaction) return sortingErrors(run);
      begin();
      try {
        const result = sortingErrors(run);
        commit();
        return result;
      } finally {
        rollback();
      }
    }
    return {
      reader: statement.reader,
      all: (parameters) => running(() => statement.all(parameters)),
      run(parameters) {
        if (!step) return running(() => statement.run(parameters));
        step();
        return { changes: 0, lastInsertRowid: 0 };
      },
      iterate: (parameters) => statement.iterate(parameters),
    };
  }

  const statements = new Map<string, SqliteStatement>();
  return {
    get inTransaction() {
      return file.inTransaction;
    },
    prepare(sql) {
      const statement = statements.get(sql) ?? prepare(sql);
      statements.set(sql, statement);
      return statement;
    },
    isOutdated: () => inodeOf(path) !== inode || (readOnlyPart !== undefined && findReadOnly(path) === undefined),
    close() {
      try {
        // Leaves everything in the main file, so that a copy of it alone is a whole backup.
        if (readOnlyPart === undefined && inodeOf(path) === inode) file.exec('pragma wal_checkpoint(truncate)');
      } catch (cause) {
        const message = `the newest scores could not be moved out of ${path}-wal, so keep that file: ${messageOf(cause)}`;
        throw new DatabaseAwayError(message, { cause });
      } finally {
        statements.clear();
        file.close();
      }
    },
  };
}
