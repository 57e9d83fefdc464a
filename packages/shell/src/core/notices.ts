import type { Clock } from '../platform/platform.ts';
import { createStore, type Store } from './store.ts';
import { present, type Action } from './view.ts';

export interface Notice {
  /** A new notice replaces the last one on its topic. */
  readonly topic: string;
  readonly text: string;
  readonly actions: readonly Action[];
}

export interface Notices {
  readonly list: Store<readonly Notice[]>;
  show(topic: string, text: string, options?: { readonly action?: Action; readonly lasting?: boolean }): void;
  hide(topic: string): void;
}

const SHOWN_FOR = 7000;

export function createNotices(clock: Clock): Notices {
  const list = createStore<readonly Notice[]>([]);
  const without = (topic: string) => list.get().filter((notice) => notice.topic !== topic);

  function hide(topic: string): void {
    if (list.get().some((notice) => notice.topic === topic)) list.set(without(topic));
  }

  return {
    list,
    hide,
    show(topic, text, { action, lasting } = {}) {
      const closing = (inner: Action): Action => ({
        ...inner,
        run() {
          hide(topic);
          inner.run?.();
        },
      });
      const actions = present<Action>(action, { label: 'Dismiss', icon: 'close', className: 'icon-only' }).map(closing);
      const notice = { topic, text, actions };
      list.set([...without(topic), notice]);
      if (!lasting) clock.after(SHOWN_FOR, () => list.get().includes(notice) && hide(topic));
    },
  };
}
