import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, messageOf } from '../errors.ts';
import type { Db } from './schema.ts';

export type DatabaseLocation = { kind: 'sqlite'; path: string } | { kind: 'postgres'; url: string };

/** The database did not do what it was asked. The same request may succeed later. */
export class DatabaseAwayError extends Error {}

const BUSY_PATIENCE_MS = 3000;

/** Only the driver in use is loaded. */
export async function connect(location: DatabaseLocation): Promise<Db> {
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
      if (!codeOf(error).startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
      await sleep(10);
    }
  }
}

/** A database that connects and migrates when first used, and again after a failure. `log` hears of each change. */
export function openDatabase(location: DatabaseLocation, log: (news: string) => void) {
  const title = location.kind === 'sqlite' ? `The database ${location.path}` : 'The PostgreSQL database';
  let connection: Promise<Db> | undefined;
  let problem: string | undefined;

  function connected(): Promise<Db> {
    connection ??= connect(location).catch((error: unknown) => {
      connection = undefined;
      throw error;
    });
    return connection;
  }

  return {
    async use<T>(work: (db: Db) => Promise<T>): Promise<T> {
      try {
        const result = await retryWhileBusy(async () => work(await connected()));
        if (problem !== undefined) log(`${title} is back.`);
        problem = undefined;
        return result;
      } catch (cause) {
        const message = messageOf(cause);
        if (message !== problem) log(`${title} cannot be used, so the leaderboard is off for now: ${message}`);
        problem = message;
        throw new DatabaseAwayError(message, { cause });
      }
    },
    async close(): Promise<void> {
      const db = await connection?.catch(() => undefined);
      await db?.destroy();
    },
  };
}
