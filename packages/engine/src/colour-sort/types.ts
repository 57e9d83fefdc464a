import type { GameOptions, GameState } from '../types.ts';

/** Takes the top square of one column to another. Columns count from 0 here and from 1 in writing: `5>6`. */
export interface ColourSortMove {
  readonly from: number;
  readonly to: number;
}

/** The options of Colour Sort. A position sets `colours`, `height` and `helpers`. */
export interface ColourSortOptions extends GameOptions {
  /** Colours, and so home columns: from 3 to 7. The default is 5. */
  readonly colours: number;
  /** Movable squares that a column holds: from 3 to 6. The default is 4. */
  readonly height: number;
  /** Helper columns: 1 or 2. The default is 2. */
  readonly helpers: number;
  /** The game is lost after this many moves without a win. By default there is no limit. */
  readonly moveLimit?: number;
}

/** A moment in a game of Colour Sort. A colour is its index in `PBYGROC`. */
export interface ColourSortState extends GameState {
  readonly height: number;
  /** The colour of each home column's fixed square. */
  readonly homes: readonly number[];
  /** The colours of each column's movable squares, from the bottom up: the home columns, then the helpers. */
  readonly columns: readonly (readonly number[])[];
  readonly moveLimit: number | null;
}

/** The whole state, with the fields that are no part of the public API. */
export interface FullState extends ColourSortState {
  /** The square's id for each entry of `columns`. */
  readonly ids: readonly (readonly number[])[];
}

export type Board = Pick<ColourSortState, 'height' | 'homes' | 'columns'>;
