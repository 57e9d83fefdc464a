import type { Store } from '@tiletrio/shell';
import { useSyncExternalStore } from 'react';

/**
 * The component renders again whenever the store's value changes. A render reads all that can change in this way: the
 * Compiler caches any other call, such as `store.get()`, for as long as its arguments stay the same.
 */
export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}
