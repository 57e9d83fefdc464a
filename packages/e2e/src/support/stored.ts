import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';

/** A file that the first release made. */
export const fixture = (name: string): string =>
  readFileSync(new URL(`../../../shell/fixtures/0.1.0/${name}`, import.meta.url), 'utf8');

/** Takes up the rest of localStorage's real quota, to the last character. */
export const fillStorage = (page: Page): Promise<void> =>
  page.evaluate(() => {
    let filler = localStorage.getItem('filler') ?? '';
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too much: half as much is next.
      }
    }
  });

/** The ids of the stored games that have a move, of those among them in IndexedDB, and of those marked as deleted. */
export const storedGames = (page: Page): Promise<Record<'ids' | 'inDatabase' | 'deleted', string[]>> =>
  page.evaluate(async () => {
    const under = (kinds: RegExp) => Object.keys(localStorage).filter((key) => kinds.test(key));
    const saves = under(/^tiletrio:(save|shelf):/).map((key) => JSON.parse(localStorage[key]));
    const deleted = under(/^tiletrio:deleted:/).map((key) => key.split(':')[2]!);
    const answerTo = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener('success', () => resolve(request.result)));

    let inDatabase: string[] = [];
    // Opening a database that is not there would make it, without its tables.
    if ((await indexedDB.databases()).length > 0) {
      const database = await answerTo(indexedDB.open('tiletrio'));
      inDatabase = (await answerTo(database.transaction('games').objectStore('games').getAllKeys())).map(String);
      database.close();
    }
    const local = saves.filter(({ length }) => length > 0).map(({ facts }) => String(facts.id));
    return { ids: [...new Set([...local, ...inDatabase])], inDatabase, deleted };
  });
