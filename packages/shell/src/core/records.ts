import { safeParse, type GenericSchema } from 'valibot';
import type { Clock, KeyValueStorage } from '../platform/platform.ts';
import type { Notices } from './notices.ts';
import { createEmitter, createStore, type Store, type Unsubscribe } from './store.ts';

/** The format number of every stored record and of an export. A change of shape raises it, with a migration. */
export const FORMAT = 1;

const PREFIX = 'tiletrio:';

/** Kept replays make room for other records when space runs out, the oldest first. */
export const REPLAY = 'replay:';

/** Every version writes this record first, which is how a tab learns that a newer one has started. */
export const APP = 'app';

export const SET_ASIDE = 'aside:';

/** Versioned, checked records over a storage that may be blocked, full or shared with another tab. */
export interface Records {
  /** A record that cannot be read is set aside, and the player is told. */
  read<T>(key: string, schema: GenericSchema<unknown, T>): T | undefined;
  readAll<T>(prefix: string, schema: GenericSchema<unknown, T>): T[];
  text(key: string): string | null;
  keys(prefix: string): string[];
  write(key: string, value: object): void;
  remove(key: string): void;
  setAside(key: string, reason: 'damaged' | 'newer'): void;
  /** Changes whenever a record under the prefix does, in this tab or another. */
  watch(prefix: string): Store<number>;
  /** Tells the watchers once, after all of `work`'s writes. */
  batch<T>(work: () => T): T;
  /** Hears what other tabs write. */
  onOutsideChange(listener: () => void): Unsubscribe;
}

export function createRecords(storage: KeyValueStorage, clock: Clock, notices: Notices): Records {
  // Writes that storage has not taken yet. They land in order or not at all, so what is stored stays consistent.
  const pending = new Map<string, string | null>();
  const watchers = new Map<string, ReturnType<typeof createStore<number>>>();
  const outside = createEmitter();
  let warned = false;
  let isBatching = false;

  const storedKeys = (prefix: string) =>
    storage.keys().flatMap((key) => (key.startsWith(PREFIX + prefix) ? [key.slice(PREFIX.length)] : []));

  function store(key: string, value: string | null): boolean {
    if (storage.set(PREFIX + key, value)) return true;
    const isReplay = key.startsWith(REPLAY);
    const evicted = new Map<string, string | null>();
    for (const oldest of storedKeys(REPLAY).toSorted()) {
      if (isReplay && oldest >= key) break;
      evicted.set(oldest, storage.get(PREFIX + oldest));
      storage.set(PREFIX + oldest, null);
      if (storage.set(PREFIX + key, value)) return true;
    }
    // A replay that cannot fit at all is not worth the others.
    if (isReplay) for (const [other, text] of evicted) storage.set(PREFIX + other, text);
    return false;
  }

  const isOutdated = () => formatOf(parseJson(storage.get(PREFIX + APP) ?? '0')) > FORMAT;
  // What a newer version left before this tab started is set aside, record by record, as it is met.
  if (isOutdated()) storage.set(PREFIX + APP, null);

  function flush(): void {
    if (isOutdated())
      return warn('A newer Tiletrio is open in another tab, so nothing here is saved. Reload this page.');
    for (const [key, value] of pending) {
      if (store(key, value)) pending.delete(key);
      else if (!key.startsWith(REPLAY))
        return warn('Your games are not being saved: this browser’s storage is full or blocked. You can still play.');
      else pending.delete(key);
    }
    if (warned) notices.hide('storage');
    warned = false;
  }

  function warn(text: string): void {
    if (warned) return;
    warned = true;
    notices.show('storage', text, { lasting: true });
  }

  function announce(key: string | null): void {
    if (isBatching) return;
    for (const [prefix, version] of watchers)
      if (key === null || key.startsWith(prefix)) version.set(version.get() + 1);
  }

  function put(key: string, value: string | null): void {
    pending.delete(key);
    pending.set(key, value);
    flush();
  }

  const text = (key: string) => (pending.has(key) ? (pending.get(key) ?? null) : storage.get(PREFIX + key));

  const keys = (prefix: string) =>
    [...new Set([...storedKeys(prefix), ...pending.keys()])].filter(
      (key) => key.startsWith(prefix) && pending.get(key) !== null,
    );

  const serialise = (value: object) => JSON.stringify({ format: FORMAT, ...value });

  // Tells no watcher: to a reader the record was absent before and is absent after.
  function setAside(key: string, reason: 'damaged' | 'newer'): void {
    put(`${SET_ASIDE}${clock.now()}:${key}`, serialise({ key, reason, text: text(key) }));
    put(key, null);
    if (isOutdated()) return;
    const cause = reason === 'newer' ? 'is from a newer version of Tiletrio' : 'is damaged';
    const told = `Some saved data ${cause} and could not be opened. It was set aside, not deleted, and is part of your data export.`;
    // Later, because a read can happen while a framework renders.
    clock.after(0, () => notices.show(reason, told, { lasting: true }));
  }

  function read<T>(key: string, schema: GenericSchema<unknown, T>): T | undefined {
    const stored = text(key);
    if (stored === null) return undefined;
    const value = parseJson(stored);
    const format = formatOf(value);
    const checked = format === FORMAT ? safeParse(schema, value) : undefined;
    if (checked?.success) return checked.output;
    setAside(key, format > FORMAT ? 'newer' : 'damaged');
    return undefined;
  }

  storage.onChange((key) => {
    if (key !== null && !key.startsWith(PREFIX)) return;
    announce(key && key.slice(PREFIX.length));
    outside.emit();
  });

  return {
    read,
    text,
    keys,
    setAside,
    readAll: (prefix, schema) => keys(prefix).flatMap((key) => read(key, schema) ?? []),
    write(key, value) {
      put(key, serialise(value));
      announce(key);
    },
    remove(key) {
      put(key, null);
      announce(key);
    },
    watch(prefix) {
      const version = watchers.get(prefix) ?? createStore(0);
      watchers.set(prefix, version);
      return version;
    },
    batch(work) {
      isBatching = true;
      try {
        return work();
      } finally {
        isBatching = false;
        announce(null);
      }
    },
    onOutsideChange: outside.subscribe,
  };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** 0 for anything that has no format number. */
export function formatOf(value: unknown): number {
  const format = typeof value === 'object' && value !== null && 'format' in value ? value.format : 0;
  return typeof format === 'number' ? format : 0;
}
