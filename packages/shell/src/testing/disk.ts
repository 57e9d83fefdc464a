// oxlint-disable-next-line import/no-unassigned-import -- idb looks for IndexedDB's classes among the globals.
import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { createDatabase } from '../platform/database.ts';

/** A device's IndexedDB, which a test can take away or fill up. */
export function createDisk() {
  const running = new Set();
  const factory = () => (disk.hasDatabase ? disk.factory : undefined);
  const limited = (tables, written) => ({
    ...tables,
    async set(table, key, value) {
      if (value && --disk.writesLeft < 0) throw new DOMException('The disk is full.', 'QuotaExceededError');
      if (table === 'facts') written.push(value.fact);
      return tables.set(table, key, value);
    },
  });

  const disk = {
    factory: new IDBFactory(),
    hasDatabase: true,
    /** How many more records it takes before a write fails, as it does when the disk is full. */
    writesLeft: Infinity,
    /** The facts of every transaction that is done. */
    confirmed: [],
    dropsUnusedData: false,
    timesAskedToPersist: 0,
    usedSpace: async () => undefined,
    isPersistent: async () => disk.timesAskedToPersist > 0,
    persist: async () => ++disk.timesAskedToPersist > 0,
    /** One tab's connection. */
    connect() {
      const database = createDatabase(factory);
      return (mode, work) => {
        const written = [];
        const done = database(mode, (tables) => work(limited(tables, written))).then((answer) => {
          disk.confirmed = disk.confirmed.concat(written);
          return answer;
        });
        const settled = Promise.allSettled([done]).then(() => running.delete(settled));
        running.add(settled);
        return done;
      };
    },
    async idle() {
      do {
        await Promise.all(running);
        await new Promise(setImmediate);
      } while (running.size > 0);
    },
    /** Every stored fact. */
    facts: async () =>
      (await createDatabase(factory)('readonly', (tables) => tables.values('facts'))).map(({ fact }) => fact),
    /** Makes the database as a browser had it: each table with its indexes, and its records by key. */
    async load({ version, tables }) {
      globalThis.indexedDB = disk.factory;
      const opened = await openDB('tiletrio', version, {
        upgrade(made) {
          for (const [name, { indexes = {}, records = {} }] of Object.entries(tables)) {
            const table = made.createObjectStore(name);
            for (const [index, field] of Object.entries(indexes)) table.createIndex(index, field);
            for (const [key, value] of Object.entries(records)) void table.put(value, key);
          }
        },
      });
      opened.close();
    },
    /** The same for 0.2.0, whose fixtures have only the records. */
    restore: (records) =>
      disk.load({
        version: 1,
        tables: Object.fromEntries(['games', 'summaries', 'other'].map((name) => [name, { records: records[name] }])),
      }),
  };
  return disk;
}
