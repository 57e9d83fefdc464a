import type { Board } from './types.ts';

/** Whether a column would take a square of this colour. */
export function takes({ height, homes, columns }: Board, column: number, colour: number): boolean {
  const squares = columns[column]!;
  return squares.length < height && (column < homes.length || squares.length === 0 || squares[0] === colour);
}

export function isSolved({ homes, columns }: Board): boolean {
  return columns.every((squares, column) => squares.every((colour) => colour === homes[column]));
}
