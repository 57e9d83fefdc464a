import type { Replay } from '@tiletrio/engine/core';
import type { AppName } from '../apps.ts';

export type Metric = 'script' | 'paint' | 'dropped' | 'mutations' | 'mount' | 'heap';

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
  readonly app: AppName;
  readonly name: string;
}

/** Times are in milliseconds and the heap is in bytes. All but `mount` and `heap` are for one move. */
export interface Comparison {
  readonly metric: Metric;
  readonly load: Load;
  /** The moves, or mounts, in one sample. */
  readonly count: number;
  readonly sides: readonly [Side, Side];
}

/** A comparison whose answer is known beforehand. */
export interface Control extends Comparison {
  readonly kind: 'twin' | 'slowed';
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
  readonly rounds: number;
  readonly timerResolution: number;
  readonly framePeriod: number;
  readonly animated: boolean;
  readonly wasHidden: boolean;
  readonly comparisons: readonly Comparison[];
  readonly controls: readonly Control[];
  readonly verdict: string;
}
