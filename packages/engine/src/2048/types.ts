import type { Rng } from '../rng.ts';
import type { GameOptions, GameState } from '../types.ts';

/** The direction in which every tile slides. Written `U`, `D`, `L` and `R`. */
export type Move2048 = 'up' | 'down' | 'left' | 'right';

/** The options of 2048. */
export interface Options2048 extends GameOptions {
  /** Cells a side, from 3 to 8. The default is 4, or the position's. */
  readonly size: number;
  /** The tile that wins: a power of two, 8 or more. The default is 2048, or 256 at size 3. */
  readonly target: number;
}

/** A moment in a game of 2048. */
export interface State2048 extends GameState {
  readonly size: number;
  readonly target: number;
  readonly score: number;
  /** The tiles' values, row by row from the top, with 0 for an empty cell. */
  readonly cells: readonly number[];
}

/** The whole state, with the fields that are no part of the public API. */
export interface FullState extends State2048 {
  /** The tile's id for each of `cells`. */
  readonly ids: readonly number[];
  readonly nextId: number;
  readonly rng: Rng;
}
