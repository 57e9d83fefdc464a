import type { Board } from '../core/board.ts';
import type { BoardInput } from '../core/input.ts';
import type { Key } from '../core/keys.ts';
import type { Scene } from '../core/scene.ts';
import type { Store } from '../core/store.ts';
import type { Action, Figure, Group, Prompt, Shortcut, Vars } from '../core/view.ts';
import type { Subject } from './context.ts';

interface ScreenBase {
  readonly title: string;
  /** Stands under the title: the mode, which opens the list of modes. */
  readonly subtitle?: Action;
  readonly subject?: Subject;
  effectOf?(key: Key): (() => void) | undefined;
  /** Hears every key press, before its effect. */
  interrupt?(key: Key | undefined): void;
  close?(): void;
}

export interface GameCard {
  readonly title: string;
  readonly tagline: string;
  readonly href: string;
  readonly picture: Scene;
  /** "Play" or "Continue". */
  readonly invitation: string;
  readonly progress: string;
  readonly daily: Action;
}

export interface PickerScreen extends ScreenBase {
  readonly kind: 'picker';
  readonly tagline: string;
  readonly cards: Store<readonly GameCard[]>;
  readonly countdown: Store<string>;
  readonly links: readonly Action[];
}

/** A board in words. */
export interface Reading {
  readonly caption: string;
  readonly rows: readonly (readonly string[])[];
}

/** A board with all that surrounds it on any screen. */
export interface BoardView {
  /** Changes with the game, whose piece ids start again. */
  readonly key: string;
  readonly board: Board;
  readonly input?: BoardInput;
  readonly reading: Store<Reading>;
}

export interface Sheet {
  readonly outcome: 'won' | 'lost';
  readonly className: string;
  readonly title: string;
  readonly detail: string;
  readonly note: string;
  readonly prompt: Prompt | undefined;
  readonly skip: Action;
  readonly actions: readonly Action[];
  readonly extras: Group;
  readonly close: Action;
}

export interface PlayScreen extends ScreenBase {
  readonly kind: 'play';
  readonly view: BoardView & { readonly input: BoardInput };
  readonly className: Store<string>;
  readonly figures: Store<readonly Figure[]>;
  readonly help: Action;
  readonly pad: Store<Group | undefined>;
  readonly toolbar: Store<Group>;
  readonly sheet: Store<Sheet | undefined>;
  /** For a screen reader: how the game ended. */
  readonly verdict: Store<string>;
  readonly aside: { readonly modes: Group; readonly shortcutsLabel: string; readonly shortcuts: readonly Shortcut[] };
}

export interface ReviewPanel {
  readonly label: string;
  /** From 0 to 1 while the review runs. */
  readonly progress: number | undefined;
  readonly summary: string;
  readonly figures: readonly Figure[];
  readonly graph: { readonly line: string; readonly area: string; readonly dots: readonly GraphDot[] } | undefined;
  readonly slips: Group;
  readonly actions: readonly Action[];
}

export interface GraphDot {
  readonly className: string;
  readonly style: Vars;
  readonly label: string;
  readonly run: () => void;
}

export interface ReplayScreen extends ScreenBase {
  readonly kind: 'replay';
  readonly view: BoardView;
  readonly figures: Store<readonly Figure[]>;
  readonly scrubber: Store<{ readonly label: string; readonly value: number; readonly max: number }>;
  readonly toolbar: Store<Group>;
  readonly review: Store<ReviewPanel>;
  scrub(cursor: number): void;
}

export interface ProblemScreen extends ScreenBase {
  readonly kind: 'problem';
  readonly heading: string;
  readonly cause: string;
  readonly actions: readonly Action[];
}

export type Screen = PickerScreen | PlayScreen | ReplayScreen | ProblemScreen;
