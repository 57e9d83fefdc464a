import type { Store } from '@tiletrio/shell';
import { createMemo, from, type Accessor } from 'solid-js';

/** One of the shell's stores as a signal. Give a function where another store may take its place, as in a prop. */
export function useStore<T>(store: Store<T> | Accessor<Store<T>>): Accessor<T> {
  if (typeof store !== 'function') return from((set) => store.subscribe(() => set(store.get)), store.get());
  const latest = createMemo(() => useStore(store()));
  const value = () => latest()();
  return value;
}
