/* A board as a corner player sees it: the largest tile in a corner, a row headed by it, and a snake that winds on. */
import type { State2048 } from '@tiletrio/engine';

export type Board = Pick<State2048, 'size' | 'cells'>;

/** Smaller tiles come and go too quickly to be part of a structure. */
export const LARGE_TILE = 32;

/** Behind a smaller tile, a structure is rebuilt too quickly to be worth guarding. */
export const LEAST_HEAD = 128;

/** Whether a tile is large enough, beside the largest, for its place to matter. */
export const isStructural = (tile: number, largest: number) => tile >= Math.max(LARGE_TILE, largest / 16);

/** Where a structure stands, as indexes of cells. */
export interface Frame {
  /** The edge that holds the most, from the largest tile on. It may be a column. */
  readonly row: readonly number[];
  /** That row, then the next one backwards, and so on. */
  readonly snake: readonly number[];
}

export const sumAt = ({ cells }: Board, places: readonly number[]) =>
  places.reduce((sum, cell) => sum + Math.max(0, cells[cell]!), 0);

export function isCornered({ cells, size }: Board): boolean {
  const largest = Math.max(...cells);
  return [0, size - 1, cells.length - size, cells.length - 1].some((corner) => cells[corner] === largest);
}

/** Every row and every column. */
export function linesOf({ cells, size }: Board): [rows: number[][], columns: number[][]] {
  const [rows, columns]: [number[][], number[][]] = [[], []];
  for (const cell of cells.keys()) {
    (rows[Math.floor(cell / size)] ??= []).push(cell);
    (columns[cell % size] ??= []).push(cell);
  }
  return [rows, columns];
}

/** Undefined unless the largest tile is in a corner, and large enough to matter there. */
export function frameOf(board: Board): Frame | undefined {
  const largest = Math.max(...board.cells);
  if (largest < LARGE_TILE) return undefined;
  const frames = linesOf(board)
    .flatMap((lines) => [lines, lines.toReversed()])
    .flatMap((lines) => [0, 1].map((turn) => lines.map((line, at) => (at % 2 === turn ? line : line.toReversed()))))
    .filter(([row]) => board.cells[row![0]!] === largest)
    .map((lines) => ({ row: lines[0]!, snake: lines.flat() }));
  return frames.toSorted((a, b) => sumAt(board, b.row) - sumAt(board, a.row))[0];
}

/** The cells of the snake up to its first gap or rise. */
export function inOrder({ cells }: Board, { snake }: Frame): number[] {
  const end = snake.findIndex((cell, at) => cells[cell]! <= 0 || (at > 0 && cells[cell]! > cells[snake[at - 1]!]!));
  return snake.slice(0, end < 0 ? undefined : end);
}

/** The largest tile that is not in order along the snake, or 0. */
export function strayTile(board: Board, frame: Frame): number {
  const ordered = inOrder(board, frame);
  return Math.max(0, ...board.cells.filter((_, cell) => !ordered.includes(cell)));
}

/** The values beside a cell, without walls. */
export function neighboursOf({ cells, size }: Board, cell: number): number[] {
  const column = cell % size;
  const around = [cell - size, cell + size, column > 0 ? cell - 1 : -1, column < size - 1 ? cell + 1 : -1];
  return around.map((other) => cells[other] ?? -1).filter((value) => value >= 0);
}

/** The tiles whose neighbours are all large, and at least four times their size. */
export const trappedTiles = (board: Board): number[] =>
  board.cells.filter((tile, cell) => {
    const least = Math.min(...neighboursOf(board, cell));
    return tile > 0 && least < Infinity && least >= Math.max(LARGE_TILE, 4 * tile);
  });
