import type { Match } from '../../core/match.ts';
import { createStore, together, type Unsubscribe } from '../../core/store.ts';
import type { Context } from '../context.ts';
import type { Ranking } from './ranking.ts';

/** Ranking has no part in the first screen. It loads once the game has begun, long before it can end. */
export function deferRanking(context: Context, match: Match): Ranking & { readonly stop: Unsubscribe } {
  const view = createStore<ReturnType<Ranking['view']['get']>>({ prompt: undefined, note: '' });
  let ranking: Ranking | undefined;
  let stopFollowing: Unsubscribe | undefined;
  let isWanted = true;

  function follow(loaded: Ranking): void {
    ranking = loaded;
    view.set(loaded.view.get());
    stopFollowing = loaded.view.subscribe(() => view.set(loaded.view.get()));
  }

  async function load(): Promise<void> {
    stopWaiting();
    // Without it the result sheet still works, and only the name prompt is missing.
    const module = await import('./ranking.ts').catch(() => undefined);
    if (module && isWanted) follow(module.createRanking(context, match));
  }

  const stopWaiting = match.onChange(() => void load());
  if (match.ending.get()) void load();

  return {
    view,
    skip: () => ranking?.skip(),
    stop: together(
      stopWaiting,
      () => (isWanted = false),
      () => stopFollowing?.(),
    ),
  };
}
