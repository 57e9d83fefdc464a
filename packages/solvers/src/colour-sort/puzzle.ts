import type { ColourSortState } from '@tiletrio/engine';

/**
 * A board as the search holds it. A column is one number: a leading 1, then three bits a square from the bottom up.
 * A square's colour is the index of its home column.
 */
export interface Puzzle {
  readonly colours: number;
  readonly height: number;
  readonly columns: Int32Array;
}

export const EMPTY = 1;

export const topOf = (column: number) => column & 7;
export const withoutTop = (column: number) => column >> 3;
export const withTop = (column: number, colour: number) => (column << 3) | colour;
export const lengthOf = (column: number) => (31 - Math.clz32(column)) / 3;
export const isFull = (column: number, height: number) => column >> (3 * height) !== 0;

export function toPuzzle({ height, homes, columns }: ColourSortState): Puzzle {
  const pack = (squares: readonly number[]) =>
    squares.reduce((column, colour) => withTop(column, homes.indexOf(colour)), EMPTY);
  return { colours: homes.length, height, columns: Int32Array.from(columns, pack) };
}

export function moveTop(columns: Int32Array, from: number, to: number): void {
  columns[to] = withTop(columns[to]!, topOf(columns[from]!));
  columns[from] = withoutTop(columns[from]!);
}

/** How many moves a board seems to need: a whole number under 2048 that is 0 only when the board is solved. */
export interface Estimate {
  measure(columns: Int32Array): number;
  /** The estimate after one move on the board that was measured last. */
  after(from: number, to: number): number;
}
