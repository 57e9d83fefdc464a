import type { Replay } from '@tiletrio/engine/core';
import type { AppName, Contender, Variant } from '../apps.ts';

/** Work that the real app does. */
export type Task = 'startUp' | 'openList' | 'filterList' | 'sortList' | 'scrub';

type Size = 'download' | 'framework' | 'components' | 'shared' | 'boardFramework';

export type Metric = Size | Task | 'script' | 'paint' | 'dropped' | 'mutations' | 'mount' | 'heap';

export interface Load {
  readonly boards: number;
  /** How many of them change at each move. */
  readonly moving: number;
}

export interface Estimate {
  readonly median: number;
  readonly low: number;
  readonly high: number;
  readonly samples: readonly number[];
}

export interface Side extends Estimate {
  readonly app: Contender;
  readonly name: string;
}

/** Sizes and the heap are in bytes. Times are in milliseconds, for one move or one action. */
export interface Comparison {
  readonly metric: Metric;
  /** A size or a task has none. */
  readonly load?: Load;
  /** The moves, or actions, in one sample. */
  readonly count: number;
  readonly sides: readonly [Side, Side];
  /** The same boards, drawn by the variants or with no framework. */
  readonly others: readonly Side[];
}

/** A comparison whose answer is known beforehand. */
export interface Control extends Comparison {
  readonly kind: 'twin' | 'slowed';
  /** The copy's time over the app's. */
  readonly ratio: number;
  readonly passed: boolean;
}

export type Origin = 'framework' | 'app' | 'shared';

/** Gzipped. */
export type Bytes = Readonly<Record<Origin | 'total', number>>;

export interface Builds {
  /** Of the installed packages. */
  readonly versions: Readonly<Record<AppName | 'React Compiler' | '@solid-primitives/keyed' | 'Solid 2', string>>;
  readonly apps: Readonly<Record<AppName, Bytes>>;
  /** The framework's bytes in a bundle of nothing but the board. */
  readonly boards: Readonly<Record<AppName | Variant, number>>;
}

/** A run, as it is downloaded. */
export interface Results {
  readonly format: 2;
  readonly date: string;
  readonly browser: string;
  /** The benchmark names it, which a page cannot. */
  readonly machine?: string;
  readonly versions: Builds['versions'];
  /** The title of the game on the boards. */
  readonly game: string;
  readonly replay: Replay;
  /** The samples of each side for a timing. Painted frames and the heap take fewer. */
  readonly rounds: number;
  /** The whole run, in milliseconds. */
  readonly duration: number;
  readonly timerResolution: number;
  readonly framePeriod: number;
  readonly animated: boolean;
  readonly wasHidden: boolean;
  readonly comparisons: readonly Comparison[];
  readonly controls: readonly Control[];
}
