import { createComputed, type Accessor } from 'solid-js';
import { createStore, reconcile } from 'solid-js/store';

/**
 * What the server sends whole each time, as a store: at any depth, an item of a list keeps its nodes by its id, and only
 * the fields that changed are drawn again. A store writes into what it is given, so it gets a copy.
 */
export function createReconciled<T extends object>(latest: Accessor<T>): T {
  const copy = () => structuredClone(latest());
  const [state, setState] = createStore(copy());
  createComputed(() => setState(reconcile(copy())));
  return state;
}
