// The games in the database. Each has a summary beside it, so that a list reads no moves.
import * as v from 'valibot';
import { createStore } from '../../base/store.ts';
import type { Games } from '../../games/list.ts';
import type { Database, Platform, Transaction } from '../../platform/platform.ts';
import { checkRecord, recordKind, type RecordKind, type Records } from '../../storage/records.ts';
import { recordOf, SUMMARY, type GameRecord } from './record.ts';
import { GAME, type StoredGame } from './stored-game.ts';

/** Rewritten after each change to the database, which is how other tabs hear of it. */
const REVISION = recordKind('history', 1, v.object({ revision: v.string() }));

/** Requests sent at a time. The page has its turn between batches. */
export const BATCH = 100;

const ASIDE_PREFIX = 'aside:';

/** Gives a game as it should be stored, from the game as it is. Undefined deletes it. */
export type Update = (known: StoredGame | undefined) => StoredGame | undefined;

export const stamped = <T extends object>({ format }: RecordKind<T>, value: T): object => ({ format, ...value });

export function valueOf<T>(kind: RecordKind<T>, stored: unknown): T | undefined {
  const checked = checkRecord(kind, stored);
  return checked.ok ? checked.value : undefined;
}

export const isOutOfSpace = (error: unknown): boolean => (error as Error | null)?.name === 'QuotaExceededError';

interface Needs {
  readonly database: Database | undefined;
  readonly records: Records;
  readonly games: Games;
  readonly platform: Pick<Platform, 'randomText'>;
  report(error: unknown): void;
}

export type Archive = ReturnType<typeof createArchive>;

export function createArchive({ database, records, games, platform, report }: Needs) {
  const summaries = createStore<ReadonlyMap<string, GameRecord> | undefined>(undefined);
  let loading: Promise<void> | undefined;
  let revision = records.text(REVISION);

  async function readSummaries(): Promise<void> {
    const stored = (await database?.('readonly', (tables) => tables.values('summaries'))) ?? [];
    summaries.set(
      new Map(stored.flatMap((value) => valueOf(SUMMARY, value) ?? []).map((record) => [record.id, record])),
    );
  }

  records.onOutsideChange(() => {
    if (revision === records.text(REVISION)) return;
    revision = records.text(REVISION);
    if (loading) readSummaries().catch(report);
  });

  async function updateOne(tables: Transaction, id: string, update: Update): Promise<[string, GameRecord | undefined]> {
    const stored = await tables.get('games', id);
    const known = valueOf(GAME, stored);
    const game = update(known);
    const record = game && recordOf(games.loaded(game.game)!, game, false);
    await Promise.all([
      stored && !known && tables.set('other', ASIDE_PREFIX + id, stored),
      tables.set('games', id, game && stamped(GAME, game)),
      tables.set('summaries', id, record && stamped(SUMMARY, record)),
    ]);
    return [id, record];
  }

  return {
    summaries,
    /** Whether games were moved to a database that cannot be opened now. */
    isOutOfReach: () => !database && records.text(REVISION) !== null,
    load: () =>
      (loading ??= readSummaries().catch((error) => {
        loading = undefined;
        throw error;
      })),
    count: async () => (await database?.('readonly', (tables) => tables.keys('summaries')))?.length ?? 0,
    get: async (id: string) => valueOf(GAME, await database?.('readonly', (tables) => tables.get('games', id))),

    async readAll() {
      const stored = new Map<string, StoredGame>();
      const unreadable: { key: string; text: string }[] = [];
      await database?.('readonly', async (tables) => {
        const ids = await tables.keys('games');
        const readOne = async (id: string) => {
          const value = await tables.get('games', id);
          const game = valueOf(GAME, value);
          if (game) stored.set(id, game);
          else unreadable.push({ key: `${GAME.name}:${id}`, text: JSON.stringify(value) });
        };
        for (let from = 0; from < ids.length; from += BATCH)
          await Promise.all(ids.slice(from, from + BATCH).map(readOne));
        for (const key of await tables.keys('other')) {
          if (key.startsWith(ASIDE_PREFIX))
            unreadable.push({ key, text: JSON.stringify(await tables.get('other', key)) });
        }
      });
      return { stored, unreadable };
    },

    /** One transaction. The games' definitions must be loaded. */
    async update(
      updates: readonly (readonly [id: string, update: Update])[],
      onProgress?: (share: number) => void,
    ): Promise<void> {
      if (!database || updates.length === 0) return;
      const changed = await database('readwrite', async (tables) => {
        const done = [];
        for (let from = 0; from < updates.length; from += BATCH) {
          const batch = updates.slice(from, from + BATCH);
          done.push(...(await Promise.all(batch.map(([id, update]) => updateOne(tables, id, update)))));
          onProgress?.(done.length / updates.length);
        }
        return done;
      });
      if (summaries.get()) {
        const next = new Map(summaries.get());
        for (const [id, record] of changed) {
          if (record) next.set(id, record);
          else next.delete(id);
        }
        summaries.set(next);
      }
      records.write(REVISION, { revision: platform.randomText() });
      revision = records.text(REVISION);
    },
  };
}
