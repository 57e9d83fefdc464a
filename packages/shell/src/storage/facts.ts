import { isSame } from '../base/compare.ts';
import { createEmitter, createStore, inOneStep } from '../base/store.ts';
import type { Store, Unsubscribe, WritableStore } from '../base/store.ts';
import type { Platform, Transaction } from '../platform/platform.ts';
import type { Fact, FactOf, Kind, LocalFact } from './fact-schemas.ts';
import { isPassingSlot, lastChange, readByPrefix, readChanges, readFacts, readStart } from './fact-table.ts';
import { writeFacts, type Row } from './fact-table.ts';
import { createJournal } from './journal.ts';
import { keyOf, mergeAll } from './merge.ts';

/** `noDatabase`: only localStorage takes what is saved. `outdated`: a newer version has started in another tab. */
type StorageState = 'saving' | 'noDatabase' | 'full' | 'outdated';

/** The player's data. The database has all of it, and memory has what was loaded or has changed since the start. */
export interface Facts {
  readonly state: Store<StorageState>;
  /** Loads what every screen needs. It never rejects: without a database, play goes on. */
  open(): Promise<void>;
  /** These two read memory. A derived store can call them. */
  get<Name extends Kind>(kind: Name, id: string): FactOf<Name> | undefined;
  all<Name extends Kind>(kind: Name): FactOf<Name>[];
  /** Brings facts into memory by `keyOf`, each slot with its game. Undefined when they are there already. */
  load(keys: readonly string[]): Promise<void> | undefined;
  /** The same, for every key that begins so. */
  loadAll(prefix: string): Promise<void>;
  /** Every fact, for an export. */
  readAll(): Promise<Fact[]>;

  /** The one way in, as one transaction. It resolves once they are on the disk, or rejects with nothing changed. */
  add(facts: readonly Fact[], options?: { readonly source?: string }): Promise<void>;
  /** For play, which cannot wait: shows them at once, and goes on trying to `add` them. */
  save(...facts: readonly Fact[]): void;
  /** The same for a move in mid-game, which shares a transaction with the moves that follow it. */
  saveSoon(...facts: readonly Fact[]): void;
  /** By key: what was saved, and is not yet in the database. */
  readonly unconfirmed: ReadonlyMap<string, Fact>;
  /** Whether all that was saved has been stored, as well as this browser can. */
  flush(): Promise<boolean>;
  /** Shows facts that are kept elsewhere, and stores nothing. */
  show(facts: readonly Fact[]): void;

  /** In the order of their changes, local ones included. */
  changedSince(change: number, limit?: number): Promise<Row[]>;
  /** Hears what any tab has added. */
  onChange(listener: (changed: readonly Fact[]) => void): Unsubscribe;

  /** This device's own state, which is erased with the facts. A derived store can read it. */
  local<T>(id: string): T | undefined;
  /** Undefined removes. */
  setLocal(id: string, value: unknown): void;
  /** What `setLocal` would save, to go into one `add` with other facts. */
  localFact(id: string, value: unknown): LocalFact;
  /** The time for a change that is to replace one made `at`, whatever the clock says. */
  timeAfter(earlier: { readonly at: number } | undefined): number;
}

/** The local fact that says that the browser emptied the database. */
export const LOSS = 'loss';

/** A local fact whose id begins so holds something that the player asked for, which outlasts such a loss. */
export const ASKED = 'asked:';

export interface Loss {
  readonly isTold: boolean;
}

/** Safari can leave a request to open the database unanswered. */
const OPENS_WITHIN = 10_000;

/** A crash may cost the last second, and a transaction costs a quarter of what a move does. */
const MOVES_WAIT = 700;

type Needs = Pick<Platform, 'database' | 'storage' | 'clock' | 'visible' | 'log'>;

export function createFacts({ database: offered, storage, clock, visible, log }: Needs, app: string): Facts {
  const journal = createJournal(storage, app);
  const state = createStore<StorageState>('saving');
  const changes = createEmitter<readonly Fact[]>();
  const known = new Map<string, Fact>();
  /** By kind: changes with its facts, which makes a derived store that read them run again. */
  const versions = new Map<string, WritableStore<object>>();
  const askedFor = new Set<string>();
  const loadedPrefixes = new Set<string>();
  const unconfirmed = new Map<string, Fact>();
  let database: Platform['database'];
  /** The last of the database's changes that memory has taken in. */
  let seen = 0;
  let flushing: Promise<boolean> | undefined;
  let isFlushWanted = false;
  let cancelWait: Unsubscribe | undefined;

  function versionOf(kind: string): WritableStore<object> {
    if (!versions.has(kind)) versions.set(kind, createStore({}));
    return versions.get(kind)!;
  }

  function get<Name extends Kind>(kind: Name, id: string): FactOf<Name> | undefined {
    versionOf(kind).get();
    const fact = known.get(keyOf({ kind, id }));
    return fact?.kind === kind ? (fact as FactOf<Name>) : undefined;
  }

  /** Merges facts into memory. `onNews` has those that changed, before any store's listener hears of them. */
  function show(facts: readonly Fact[], onNews?: (news: Fact[]) => void): void {
    const news = [...mergeAll(facts, (key) => known.get(key))].filter(([key, fact]) => !isSame(fact, known.get(key)));
    inOneStep(() => {
      for (const [key, fact] of news) {
        versionOf(known.get(key)?.kind ?? fact.kind).set({});
        versionOf(fact.kind).set({});
        known.set(key, fact);
      }
      onNews?.(news.map(([, fact]) => fact));
    });
  }

  const isLoaded = (key: string) =>
    known.has(key) || askedFor.has(key) || (key.startsWith('slot:') && !isPassingSlot(key));

  const gameKeysOf = (facts: readonly (Fact | undefined)[]) =>
    facts.flatMap((fact) => (fact?.kind === 'slot' && !fact.deal ? [`game:${fact.gameId}`] : []));

  async function withGames(tables: Transaction, facts: readonly Fact[]): Promise<Fact[]> {
    const here = new Set(facts.map(keyOf));
    const missing = gameKeysOf(facts).filter((key) => !here.has(key) && !known.has(key));
    return [...facts, ...(await readFacts(tables, missing))];
  }

  async function read(find: (tables: Transaction) => Promise<Fact[]>): Promise<void> {
    show((await database?.('readonly', async (tables) => withGames(tables, await find(tables)))) ?? []);
  }

  const timeAfter: Facts['timeAfter'] = (earlier) => Math.max(clock.now(), (earlier?.at ?? 0) + 1);

  const localFact = (id: string, value: unknown): LocalFact => ({
    kind: 'local',
    id,
    at: timeAfter(known.get(`local:${id}`) as LocalFact | undefined),
    value,
  });

  /** What memory has goes back in, but for the local facts that spoke of the database that is gone. */
  function recoverFromLoss(): void {
    for (const [key, { kind, id }] of known) if (kind === 'local' && !id.startsWith(ASKED)) known.delete(key);
    keepTrying([...known.values()]);
    save(localFact(LOSS, { isTold: false } satisfies Loss));
  }

  /** Adds any facts, and takes in what other tabs have added. */
  async function exchange(facts: readonly Fact[], source?: string): Promise<void> {
    if (!database) throw new DOMException('IndexedDB could not be opened.', 'InvalidStateError');
    const from = seen;
    const { last, others, merged, changed } = await database(facts[0] ? 'readwrite' : 'readonly', async (tables) => {
      const last = await lastChange(tables);
      const others = last > from ? (await readChanges(tables, from)).map(({ fact }) => fact) : [];
      const { merged, changed } = await writeFacts(tables, facts, last, source);
      return { last, others, changed, merged: await withGames(tables, [...others, ...merged]) };
    });
    seen = last + changed.length;
    if (changed.length > 0) journal.announce(seen);
    if (last < from) recoverFromLoss();
    show(merged);
    if (others.length + changed.length > 0) changes.emit([...others, ...changed]);
  }

  async function add(facts: readonly Fact[], { source }: { readonly source?: string } = {}): Promise<void> {
    if (journal.isOutdated()) {
      state.set('outdated');
      throw new DOMException('A newer version has started.', 'VersionError');
    }
    await exchange(facts, source);
  }

  function writeJournal(): void {
    if (journal.isOutdated()) return state.set('outdated');
    const isWritten = [...unconfirmed].every(([key, fact]) => journal.write(key, fact));
    // A platform that offers no database is not meant to keep anything.
    if (!database && offered) state.set(isWritten ? 'noDatabase' : 'full');
  }

  async function confirmAll(): Promise<boolean> {
    try {
      // What one move saves goes in one transaction.
      await Promise.resolve();
      while (isFlushWanted && unconfirmed.size > 0) {
        isFlushWanted = false;
        const sent = [...unconfirmed];
        await add(sent.map(([, fact]) => fact));
        for (const [key, fact] of sent) {
          if (unconfirmed.get(key) !== fact) continue;
          unconfirmed.delete(key);
          journal.remove(key);
        }
        state.set('saving');
      }
      return true;
    } catch (error) {
      if (!(error instanceof DOMException)) log(error);
      if (!journal.isOutdated()) state.set('full');
      return false;
    } finally {
      flushing = undefined;
    }
  }

  async function flush(): Promise<boolean> {
    if (!database) return !['full', 'outdated'].includes(state.get());
    cancelWait?.();
    cancelWait = undefined;
    isFlushWanted = true;
    return (flushing ??= confirmAll());
  }

  function keepTrying(facts: readonly Fact[]): void {
    if (facts.length === 0) return;
    for (const [key, fact] of mergeAll(facts, (key) => unconfirmed.get(key))) unconfirmed.set(key, fact);
    // At once, since a browser that quits gives no warning, and drops the transactions that are under way.
    writeJournal();
    if (database) cancelWait ??= clock.after(MOVES_WAIT, flush);
  }

  const saveSoon = (...facts: readonly Fact[]) => show(facts, keepTrying);

  function save(...facts: readonly Fact[]): void {
    saveSoon(...facts);
    if (facts.length > 0) void flush();
  }

  function readJournal(): void {
    const left = journal.isOutdated() ? [] : journal.read();
    keepTrying(left);
    show(left);
  }

  return {
    state,
    get,
    add,
    save,
    saveSoon,
    unconfirmed,
    flush,
    show,
    localFact,
    timeAfter,
    onChange: changes.subscribe,
    local: <T>(id: string) => get('local', id)?.value as T | undefined,
    setLocal: (id, value) => save(localFact(id, value)),

    async open() {
      const expected = journal.lastChange();
      const start = await new Promise<{ last: number; facts: Fact[] } | undefined>((resolve) => {
        if (!offered) return resolve(undefined);
        const cancel = clock.after(OPENS_WITHIN, () => resolve(undefined));
        void offered('readonly', async (tables) => ({
          last: await lastChange(tables),
          facts: await withGames(tables, await readStart(tables)),
        }))
          .then(resolve, () => resolve(undefined))
          .finally(cancel);
      });
      database = start && offered;
      seen = start?.last ?? 0;
      show(start?.facts ?? []);
      if (start && seen < expected) recoverFromLoss();
      readJournal();
      if (!database) writeJournal();
      void flush();

      visible.subscribe(() => void flush());
      journal.onChange((isInDatabase) => {
        readJournal();
        // If this fails, the next change that is saved takes them in.
        if (database && isInDatabase) exchange([]).catch(() => undefined);
      });
    },

    all<Name extends Kind>(kind: Name) {
      versionOf(kind).get();
      return [...known.values()].filter((fact): fact is FactOf<Name> => fact.kind === kind);
    },

    load(keys) {
      const missing = [...keys, ...gameKeysOf(keys.map((key) => known.get(key)))].filter((key) => !isLoaded(key));
      if (!database || missing.length === 0) return undefined;
      return read((tables) => readFacts(tables, missing)).then(() => missing.forEach((key) => askedFor.add(key)));
    },

    async loadAll(prefix) {
      if (!loadedPrefixes.has(prefix)) await read((tables) => readByPrefix(tables, prefix));
      loadedPrefixes.add(prefix);
    },

    async readAll() {
      const stored = (await database?.('readonly', (tables) => readByPrefix(tables, ''))) ?? [];
      return [...mergeAll([...stored, ...known.values()], () => undefined).values()];
    },

    changedSince: async (change, limit) =>
      (await database?.('readonly', (tables) => readChanges(tables, change, limit))) ?? [],
  };
}
