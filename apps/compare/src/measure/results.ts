import type { Replay } from '@tiletrio/engine/core';
import type { AppName, Contender } from '../apps.ts';

/** Work that the real app does. */
export type Task = 'startUp' | 'openList' | 'filterList' | 'sortList' | 'scrub';

export type Metric = Task | 'script' | 'paint' | 'dropped' | 'mutations' | 'mount' | 'heap';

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

/** Times are in milliseconds and the heap is in bytes. All but `heap` are for one move, or one action. */
export interface Comparison {
  readonly metric: Metric;
  /** A task has none. */
  readonly load?: Load;
  /** The moves, or actions, in one sample. */
  readonly count: number;
  readonly sides: readonly [Side, Side];
  /** The same boards, drawn with no framework. */
  readonly floor?: Side;
}

/** A comparison whose answer is known beforehand. */
export interface Control extends Comparison {
  readonly kind: 'twin' | 'slowed';
  /** The copy's time over the app's: the median of the rounds. */
  readonly ratio: number;
  readonly passed: boolean;
}

export type Origin = 'framework' | 'app' | 'shared';

/** Gzipped. */
export type Bytes = Readonly<Record<Origin | 'total', number>>;

/** A run, as it is downloaded. */
export interface Results {
  readonly format: 1;
  readonly date: string;
  readonly browser: string;
  readonly builds: Readonly<Record<AppName, { readonly version: string; readonly bytes: Bytes }>>;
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
  readonly verdict: string;
}
