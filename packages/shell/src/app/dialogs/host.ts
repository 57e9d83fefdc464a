import { createStore, type Store } from '../../core/store.ts';
import type { Context, Subject } from '../context.ts';
import type { Dialog, DialogView } from './views.ts';

/** What a dialog is given. */
export interface Opening extends Subject {
  say(status: string): void;
  close(): void;
}

export interface Content {
  readonly title: string;
  readonly view: Store<DialogView>;
}

type Creator = (context: Context, opening: Opening) => Content | Promise<Content>;

const loaders = {
  menu: () => import('./menu.ts'),
  modes: () => import('./modes.ts'),
  help: () => import('./help.ts'),
  settings: () => import('./settings.ts'),
  stats: () => import('./stats.ts'),
  history: () => import('./history.ts'),
  scores: () => import('./scores.ts'),
  share: () => import('./share.ts'),
  open: () => import('./open-replay.ts'),
  data: () => import('./data.ts'),
} satisfies Record<string, () => Promise<{ create: Creator }>>;

export type DialogName = keyof typeof loaders;

interface DialogHost {
  readonly current: Store<Dialog | undefined>;
  open(name: DialogName, subject: Subject): void;
  close(): void;
}

/** One dialog at a time, each loaded when it is first opened. */
export function createDialogHost(context: Context): DialogHost {
  const current = createStore<Dialog | undefined>(undefined);
  let turn = 0;

  function closeAny(): void {
    turn++;
    current.set(undefined);
  }

  async function open(name: DialogName, subject: Subject): Promise<void> {
    const ownTurn = ++turn;
    const status = createStore('');
    const close = () => {
      if (current.get()?.status === status) closeAny();
    };
    const [{ create }] = await Promise.all([loaders[name](), import('../../styles/dialogs.css')]);
    const content = await create(context, { ...subject, say: status.set, close });
    if (ownTurn === turn)
      current.set({
        ...content,
        name,
        status,
        close: { label: 'Close', icon: 'close', className: 'icon-only', run: close },
      });
  }

  function reportFailure(): void {
    closeAny();
    context.notices.show('dialog', 'That did not load. Check your connection.', {
      action: { label: 'Reload', run: context.platform.address.reload },
    });
  }

  return { current, close: closeAny, open: (name, subject) => void open(name, subject).catch(reportFailure) };
}
