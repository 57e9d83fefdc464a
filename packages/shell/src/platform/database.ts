import { wrap, type IDBPDatabase } from 'idb';
import type { Database, Table } from './platform.ts';

const TABLES: Table[] = ['games', 'summaries', 'other'];

/** Undefined where IndexedDB is missing or blocked. */
export async function openDatabase(factory: () => IDBFactory): Promise<Database | undefined> {
  let connection: Promise<IDBPDatabase> | undefined;

  async function connect(): Promise<IDBPDatabase> {
    const request = factory().open('tiletrio', 1);
    request.addEventListener('upgradeneeded', () => TABLES.forEach((table) => request.result.createObjectStore(table)));
    const opened = (await wrap(request))!;
    // An open connection would hold up a newer version's upgrade.
    opened.addEventListener('versionchange', () => opened.close());
    return opened;
  }

  async function begin(mode: IDBTransactionMode) {
    // Strict, because the copy in localStorage is removed as soon as a write is done.
    const attempt = async () => (await (connection ??= connect())).transaction(TABLES, mode, { durability: 'strict' });
    return attempt().catch(() => {
      // Safari closes the connections of a tab in the background.
      connection = undefined;
      return attempt();
    });
  }

  const database: Database = async (mode, work) => {
    const transaction = await begin(mode);
    const store = (table: Table) => transaction.objectStore(table);
    const worked = work({
      get: async (table, key) => store(table).get(key),
      set: async (table, key, value) => (value ? store(table).put!(value, key) : store(table).delete!(key)),
      keys: async (table) => (await store(table).getAllKeys()).map(String),
      values: async (table) => store(table).getAll(),
    });
    try {
      return (await Promise.all([worked, transaction.done]))[0];
    } catch (error) {
      // The transaction's own error is the cause: the requests after it only say that they were aborted.
      if (transaction.error) throw transaction.error;
      transaction.abort();
      throw error;
    }
  };

  return begin('readonly').then(
    () => database,
    () => undefined,
  );
}
