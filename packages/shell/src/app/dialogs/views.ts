import type { Scene } from '../../core/scene.ts';
import type { Store } from '../../core/store.ts';
import type { Action, Figure, Group, Prompt, Shortcut, Vars } from '../../core/view.ts';

export interface Section extends Group {
  /** How its actions are laid out. */
  readonly className: 'menu' | 'segments' | 'tiles' | 'levels' | 'buttons';
  /** Opens a new part of the dialog. */
  readonly title?: string;
  readonly heading?: string;
  readonly note?: string;
}

export interface ChoicesView {
  readonly kind: 'choices';
  readonly sections: readonly Section[];
}

export interface HelpView {
  readonly kind: 'help';
  readonly lessons: readonly { readonly picture: Scene; readonly text: string }[];
  readonly note: string;
  readonly shortcutsLabel: string;
  readonly shortcuts: readonly Shortcut[];
}

export interface Row {
  readonly isOwn?: boolean;
  readonly rank?: string;
  readonly title: string;
  readonly detail: string;
  readonly value?: string;
  readonly action?: Action;
}

export interface List {
  readonly heading: string;
  readonly rows: readonly Row[];
  readonly note: string;
}

export interface Chart {
  readonly heading: string;
  readonly description: string;
  readonly bars: readonly { readonly className: string; readonly style: Vars; readonly label: string }[];
}

export interface ListsView {
  readonly kind: 'lists';
  readonly figures: readonly Figure[];
  readonly chart?: Chart;
  readonly lists: readonly List[];
}

export interface FilesView {
  readonly kind: 'files';
  readonly note: string;
  readonly actions: readonly Action[];
  readonly picker: { readonly label: string; open(file: Blob | undefined): void };
  readonly prompt?: Prompt;
}

export type DialogView = (ChoicesView | HelpView | ListsView | FilesView) & { readonly tabs?: readonly Group[] };

export interface Dialog {
  readonly name: string;
  readonly title: string;
  readonly view: Store<DialogView>;
  /** The outcome of the last thing done in it. */
  readonly status: Store<string>;
  readonly close: Action & { readonly run: () => void };
}
