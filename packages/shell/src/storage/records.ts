import { safeParse, type GenericSchema } from 'valibot';
import { createEmitter, createStore, inOneStep } from '../base/store.ts';
import type { Store, Unsubscribe, WritableStore } from '../base/store.ts';
import type { Clock, KeyValueStorage } from '../platform/platform.ts';

/** One kind of stored record. Its key is its name, followed by `:` and an id if there are many. */
export interface RecordKind<T> {
  readonly name: string;
  readonly format: number;
  /** A field added later has a default here, and needs no new format. */
  readonly schema: GenericSchema<unknown, T>;
  /** By format: turns a record of that format into one of the next. */
  readonly migrations?: Readonly<Record<number, (older: object) => object>>;
}

export const recordKind = <T>(
  name: string,
  format: number,
  schema: GenericSchema<unknown, T>,
  migrations?: RecordKind<T>['migrations'],
): RecordKind<T> => ({ name, format, schema, migrations });

export type Unreadable = 'damaged' | 'newer';

/** `outdated`: a newer version has started in another tab, and this one must not write. */
export type StorageState = 'saving' | 'full' | 'outdated';

/** Versioned, checked records over a storage that may be blocked, full or shared. A derived store can read them. */
export interface Records {
  readonly state: Store<StorageState>;
  /** A record that cannot be read is set aside. */
  read<T>(kind: RecordKind<T>, id?: string): T | undefined;
  readAll<T>(kind: RecordKind<T>): T[];
  ids(kind: { readonly name: string }): string[];
  text(kind: { readonly name: string }, id?: string): string | null;
  write<T extends object>(kind: RecordKind<T>, value: NoInfer<T>, id?: string): void;
  remove(kind: { readonly name: string }, id?: string): void;
  /** Removes a record that is safe elsewhere, ahead of any writes that are waiting for its space. */
  discard(kind: { readonly name: string }, id?: string): void;
  setAside(kind: { readonly name: string }, id: string | undefined, reason: Unreadable): void;
  onSetAside(listener: (reason: Unreadable) => void): Unsubscribe;
  /** Hears what other tabs write. */
  onOutsideChange(listener: () => void): Unsubscribe;
  /** Says that this tab has changed records as another might, behind the back of the game on show. */
  announce(): void;
}

export const PREFIX = 'tiletrio:';

/** Every version writes this record first. One that raises its format stops older tabs from writing. */
const APP = 'app';
const APP_FORMAT = 1;

export const SET_ASIDE = { name: 'aside' };

const keyOf = ({ name }: { name: string }, id?: string) => (id === undefined ? name : `${name}:${id}`);

export function createRecords(storage: KeyValueStorage, clock: Clock, app: string): Records {
  // Writes that storage has not taken yet. They land in order or not at all, so what is stored stays consistent.
  const pending = new Map<string, string | null>();
  // By kind: a count of its changes, which makes a derived store that read it run again.
  const versions = new Map<string, WritableStore<object>>();
  const state = createStore<StorageState>('saving');
  const outside = createEmitter();
  const unreadable = createEmitter<Unreadable>();

  function versionOf(name: string): WritableStore<object> {
    if (!versions.has(name)) versions.set(name, createStore({}));
    return versions.get(name)!;
  }

  const isOutdated = () => formatOf(parseJson(storage.get(PREFIX + APP) ?? '0')) > APP_FORMAT;

  function flush(): StorageState {
    if (isOutdated()) return 'outdated';
    for (const [key, value] of pending) {
      if (!storage.set(PREFIX + key, value)) return 'full';
      pending.delete(key);
    }
    return 'saving';
  }

  function put(key: string, value: string | null): void {
    pending.delete(key);
    pending.set(key, value);
    state.set(flush());
  }

  function change(kind: { name: string }, id: string | undefined, value: string | null): void {
    put(keyOf(kind, id), value);
    versionOf(kind.name).set({});
  }

  function text(kind: { name: string }, id?: string): string | null {
    versionOf(kind.name).get();
    const key = keyOf(kind, id);
    return pending.has(key) ? (pending.get(key) ?? null) : storage.get(PREFIX + key);
  }

  function ids({ name }: { name: string }): string[] {
    versionOf(name).get();
    const stored = storage.keys().flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
    return [...new Set([...stored, ...pending.keys()])]
      .filter((key) => key.startsWith(`${name}:`) && pending.get(key) !== null)
      .map((key) => key.slice(name.length + 1));
  }

  // To a reader the record was absent before and is absent after, so no store changes.
  function setAside(kind: { name: string }, id: string | undefined, reason: Unreadable): void {
    const key = keyOf(kind, id);
    const kept = JSON.stringify({ format: 1, key, reason, text: text(kind, id) });
    pending.set(keyOf(SET_ASIDE, `${clock.now()}:${key}`), kept);
    pending.delete(key);
    pending.set(key, null);
    // Later, because a read can happen while a framework renders.
    clock.after(0, () => {
      state.set(flush());
      if (!isOutdated()) unreadable.emit(reason);
    });
  }

  function read<T>(kind: RecordKind<T>, id?: string): T | undefined {
    const stored = text(kind, id);
    if (stored === null) return undefined;
    const checked = checkRecord(kind, parseJson(stored));
    if (checked.ok) return checked.value;
    setAside(kind, id, checked.reason);
    return undefined;
  }

  storage.onChange((key) => {
    if (key !== null && !key.startsWith(PREFIX)) return;
    inOneStep(() => {
      for (const [name, version] of versions) if (key === null || key.split(':')[1] === name) version.set({});
    });
    outside.emit();
  });

  // What a newer version left before this tab started is set aside, record by record, as it is met.
  if (isOutdated()) storage.set(PREFIX + APP, null);
  // The site's front page leads to the app named here.
  put(APP, JSON.stringify({ format: APP_FORMAT, app }));

  return {
    state,
    read,
    text,
    ids,
    setAside,
    readAll: (kind) => ids(kind).flatMap((id) => read(kind, id) ?? []),
    write: (kind, value, id) => change(kind, id, JSON.stringify({ format: kind.format, ...value })),
    remove: (kind, id) => change(kind, id, null),
    discard(kind, id) {
      if (isOutdated()) return;
      pending.delete(keyOf(kind, id));
      storage.set(PREFIX + keyOf(kind, id), null);
      state.set(flush());
      versionOf(kind.name).set({});
    },
    announce: outside.emit,
    onSetAside: unreadable.subscribe,
    onOutsideChange: outside.subscribe,
  };
}

/** Brings a stored value up to its kind's format, and checks it. */
export function checkRecord<T>(
  kind: RecordKind<T>,
  stored: unknown,
): { ok: true; value: T } | { ok: false; reason: Unreadable } {
  let format = formatOf(stored);
  if (format > kind.format) return { ok: false, reason: 'newer' };
  let value = stored as object;
  for (let migrate; (migrate = kind.migrations?.[format]); format++) value = migrate(value);
  const checked = format === kind.format ? safeParse(kind.schema, value) : undefined;
  return checked?.success ? { ok: true, value: checked.output } : { ok: false, reason: 'damaged' };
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
