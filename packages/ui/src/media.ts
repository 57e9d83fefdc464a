import type { Store } from '@tiletrio/board';

const query = matchMedia('(min-width: 900px) and (min-height: 560px)');

/** Whether there is room for a side panel. play.css has the same query. */
export const isWide: Store<boolean> = {
  get: () => query.matches,
  subscribe(listener) {
    query.addEventListener('change', listener);
    return () => query.removeEventListener('change', listener);
  },
};
