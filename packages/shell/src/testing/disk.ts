// oxlint-disable-next-line import/no-unassigned-import -- idb looks for IndexedDB's classes among the globals.
import 'fake-indexeddb/auto';
import { openDatabase } from '../platform/database.ts';

/** A device's IndexedDB, which a test can take away or fill up. */
export function createDisk() {
  const disk = {
    factory: new IDBFactory(),
    hasDatabase: true,
    /** How many more records it takes before a write fails, as it does when the disk is full. */
    writesLeft: Infinity,
    freeSpace: undefined,
    dropsUnusedData: false,
    timesAskedToPersist: 0,
    async open() {
      const database = disk.hasDatabase ? await openDatabase(() => disk.factory) : undefined;
      const limited = (tables) => ({
        ...tables,
        async set(table, key, value) {
          if (value && --disk.writesLeft < 0) throw new DOMException('The disk is full.', 'QuotaExceededError');
          return tables.set(table, key, value);
        },
      });
      return {
        database: database && ((mode, work) => database(mode, (tables) => work(limited(tables)))),
        dropsUnusedData: disk.dropsUnusedData,
        freeSpace: async () => disk.freeSpace,
        usedSpace: async () => undefined,
        isPersistent: async () => disk.timesAskedToPersist > 0,
        persist: async () => ++disk.timesAskedToPersist > 0,
      };
    },
    /** Every record, by table and key. */
    async dump() {
      const database = await openDatabase(() => disk.factory);
      return database('readonly', async (tables) => {
        const read = async (table) => {
          const [keys, values] = [await tables.keys(table), await tables.values(table)];
          return [table, Object.fromEntries(keys.map((key, index) => [key, values[index]]))];
        };
        return Object.fromEntries(await Promise.all(['games', 'summaries', 'other'].map(read)));
      });
    },
    async restore(dumped) {
      const database = await openDatabase(() => disk.factory);
      await database('readwrite', async (tables) => {
        for (const [table, records] of Object.entries(dumped)) {
          for (const [key, value] of Object.entries(records)) await tables.set(table, key, value);
        }
      });
    },
  };
  return disk;
}
