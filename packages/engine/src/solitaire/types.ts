import type { Rng } from '../rng.ts';
import type { GameOptions, GameState } from '../types.ts';

/** Lays the current card on a column (counted from 0, written `1` to `4`), or throws it away (written `X`). */
export type SolitaireMove = { readonly column: number } | 'discard';

/** The options of 2048 Solitaire. */
export interface SolitaireOptions extends GameOptions {
  /** Cards that a column holds: from 5 to 12. The default is 8. */
  readonly height: number;
  /** Cards that may be thrown away in a game: from 0 to 9. The default is 0. */
  readonly discards: number;
  /** The card that wins: a power of two, 128 or more. The default is 2048. */
  readonly target: number;
  /** Up to 100 cards that follow the hand, in order and in view: `'8 2 16'`. After them the seed draws as usual. */
  readonly upcoming?: string;
}

/** A moment in a game of 2048 Solitaire. */
export interface SolitaireState extends GameState {
  readonly height: number;
  readonly target: number;
  readonly score: number;
  /** The values in each of the four columns, from the first card laid. */
  readonly columns: readonly (readonly number[])[];
  /** The card to lay now. */
  readonly current: number;
  /** The card after it. */
  readonly next: number;
  /** What is left of the `upcoming` option: the cards that follow `next`. Absent once there are none. */
  readonly upcoming?: readonly number[];
  readonly discardsLeft: number;
}

/** The whole state, with the fields that are no part of the public API. */
export interface FullState extends SolitaireState {
  /** The card's id for each entry of `columns`. */
  readonly ids: readonly (readonly number[])[];
  /** The largest card in `columns`, or 0. */
  readonly largest: number;
  readonly currentId: number;
  /** The id of `next`, which is always the newest card. */
  readonly lastId: number;
  readonly rng: Rng;
}

export type Layout = Pick<SolitaireState, 'columns' | 'current' | 'next'>;
