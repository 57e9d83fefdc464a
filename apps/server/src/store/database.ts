import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, messageOf } from '../errors.ts';
import { DatabaseAwayError, isProgrammingError, type Connection } from './connection.ts';
import type { Db } from './schema.ts';

export type DatabaseLocation = { kind: 'sqlite'; path: string } | { kind: 'postgres'; url: string };

const BUSY_PATIENCE_MS = 3000;

/** Only the driver in use is loaded. */
export async function connect(location: DatabaseLocation): Promise<Connection> {
  if (location.kind === 'sqlite') return (await import('./sqlite.ts')).openSqlite(location.path);
  return (await import('./postgres.ts')).openPostgres(location.url);
}

/** Waits for another process, such as `tiletrio scores`, to let go of an SQLite file. */
async function retryWhileBusy<T>(work: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + BUSY_PATIENCE_MS;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      const isBusy = error instanceof DatabaseAwayError && codeOf(error.cause).startsWith('SQLITE_BUSY');
      if (!isBusy || performance.now() > deadline) throw error;
      await sleep(10);
    }
  }
}

/** Whatever stops a database from opening is for its owner to mend, unless it is plainly a fault of ours. */
function failToOpen(cause: unknown): never {
  if (cause instanceof DatabaseAwayError || isProgrammingError(cause)) throw cause;
  throw new DatabaseAwayError(messageOf(cause), { cause });
}

/** A database that connects and migrates when first used, and again after a failure. `log` hears of each change. */
export function openDatabase(location: DatabaseLocation, log: (news: string) => void) {
  const title = location.kind === 'sqlite' ? `The database ${location.path}` : 'The PostgreSQL database';
  let connection: Promise<Connection> | undefined;
  const problems = new Set<string>();
  let writesFail = false;

  async function attempt<T>(work: (db: Db) => Promise<T>): Promise<T> {
    connection ??= connect(location).catch((error: unknown) => {
      connection = undefined;
      failToOpen(error);
    });
    const { db, recover } = await connection;
    try {
      return await work(db);
    } catch (error) {
      if (error instanceof DatabaseAwayError && (await recover(error.cause).catch(failToOpen))) return work(db);
      throw error;
    }
  }

  return {
    /** Work that writes gives `wrote`. After a write has failed, only one that changed something shows a recovery. */
    async use<T>(work: (db: Db) => Promise<T>, wrote?: (result: T) => boolean): Promise<T> {
      try {
        const result = await retryWhileBusy(() => attempt(work));
        if (problems.size > 0 && (!writesFail || wrote?.(result))) {
          log(`${title} is back.`);
          problems.clear();
          writesFail = false;
        }
        return result;
      } catch (error) {
        if (!(error instanceof DatabaseAwayError)) throw error;
        if (!problems.has(error.message)) log(`${title} cannot be used for now: ${error.message}`);
        problems.add(error.message);
        writesFail ||= wrote !== undefined;
        throw error;
      }
    },
    async close(): Promise<void> {
      const opened = await connection?.catch(() => undefined);
      await opened?.db.destroy();
    },
  };
}
