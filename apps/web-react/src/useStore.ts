import { derive, type Store } from '@tiletrio/shell/base/store';
import { useMemo, useSyncExternalStore } from 'react';

/** The component renders again whenever the store's value changes. */
export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}

/** For the shell's queries, such as `dailies.streak`: renders again when the answer changes. Give it a stable function. */
export function useQuery<T>(query: () => T): T {
  return useStore(useMemo(() => derive(query), [query]));
}
