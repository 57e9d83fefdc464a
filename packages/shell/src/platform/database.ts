import type { Database, Table } from './platform.ts';

const TABLES: Table[] = ['facts', 'other', 'games', 'summaries'];

function createTables(database: IDBDatabase): void {
  for (const name of TABLES) {
    if (database.objectStoreNames.contains(name)) continue;
    const table = database.createObjectStore(name);
    if (name === 'facts') for (const index of ['change', 'start']) table.createIndex(index, index);
  }
}

const resultOf = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.addEventListener('success', () => resolve(request.result));
    request.addEventListener('error', () => reject(request.error));
  });

const endOf = (transaction: IDBTransaction) =>
  new Promise((resolve, reject) => {
    transaction.addEventListener('complete', resolve);
    transaction.addEventListener('abort', () => reject(transaction.error ?? new DOMException('Aborted', 'AbortError')));
  });

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/** Connects at its first use. Where IndexedDB is missing or blocked, every transaction rejects. */
export function createDatabase(factory: () => IDBFactory, page?: EventTarget): Database {
  let connection: Promise<IDBDatabase> | undefined;
  const running = new Set<IDBTransaction>();
  /** While the page is left, and kept for Back: its return. */
  let comeback: Promise<unknown> | undefined;

  // A page that Safari keeps for Back holds on to its transactions, and the next page would wait for them for ever.
  page?.addEventListener('pagehide', () => {
    comeback = new Promise((resolve) => page.addEventListener('pageshow', resolve, { once: true })).then(
      () => (comeback = undefined),
    );
    running.forEach(abort);
    running.clear();
  });

  async function connect(): Promise<IDBDatabase> {
    const request = factory().open('tiletrio', 2);
    request.addEventListener('upgradeneeded', () => createTables(request.result));
    const opened = await resultOf(request);
    // An open connection would hold up a newer version's upgrade.
    opened.addEventListener('versionchange', () => opened.close());
    return opened;
  }

  async function begin(mode: IDBTransactionMode) {
    // Strict, so that a transaction that is done has reached the disk.
    const attempt = async () => {
      const opened = await (connection ??= connect());
      await comeback;
      return opened.transaction(TABLES, mode, { durability: 'strict' });
    };
    return attempt().catch(() => {
      // Safari closes the connections of a tab in the background.
      connection = undefined;
      return attempt();
    });
  }

  const transact: Database = async (mode, work) => {
    const transaction = await begin(mode);
    running.add(transaction);
    const store = (table: Table) => transaction.objectStore(table);
    const worked = work({
      get: async (table, key) => resultOf(store(table).get(key)),
      set: async (table, key, value) =>
        value ? resultOf(store(table).put(value, key)) : resultOf(store(table).delete(key)),
      clear: async (table) => resultOf(store(table).clear()),
      keys: async (table, count) => (await resultOf(store(table).getAllKeys(null, count))).map(String),
      values: async (table, prefix = '') => resultOf(store(table).getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`))),
      between: async (index, from, to, count) =>
        resultOf(store('facts').index(index).getAll(IDBKeyRange.bound(from, to), count)),
    });
    try {
      return (await Promise.all([worked, endOf(transaction)]))[0];
    } catch (error) {
      if (!running.has(transaction)) return transact(mode, work);
      // The transaction's own error is the cause: the requests after it only say that they were aborted.
      if (transaction.error) throw transaction.error;
      abort(transaction);
      throw error;
    } finally {
      running.delete(transaction);
    }
  };
  return transact;
}
