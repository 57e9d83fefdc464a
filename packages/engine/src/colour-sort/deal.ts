import { createRng, randomInt } from '../rng.ts';
import { isSolved, takes } from './board.ts';
import type { Board, ColourSortOptions } from './types.ts';

const DIGS = 500;

/**
 * Scrambles the solved board by legal moves. Each of them can be reversed, so the deal can be solved.
 * Single random moves hardly reach the lower squares; digging out whole columns does.
 */
export function deal({ seed, colours, height, helpers }: ColourSortOptions): Board {
  const range = (length: number, first = 0) => Array.from({ length }, (_, index) => first + index);
  const homes = range(colours);
  const helperColumns = range(helpers, colours);
  const columns = range(colours + helpers).map((column) => (column < colours ? range(height).fill(column) : []));
  const board = { height, homes, columns };

  let rng = createRng(seed);
  function draw(bound: number): number {
    const drawn = randomInt(rng, bound);
    rng = drawn.rng;
    return drawn.value;
  }

  /** Moves the top square of `from` to a random one of the `candidates` that take it, if there is one. */
  function moveTop(from: number, candidates: readonly number[]): boolean {
    const squares = columns[from]!;
    const open = candidates.filter((to) => to !== from && takes(board, to, squares.at(-1)!));
    if (open.length > 0) columns[open[draw(open.length)]!]!.push(squares.pop()!);
    return open.length > 0;
  }

  function dig(from: number, preferred: readonly number[]) {
    while (columns[from]!.length > 0) if (!moveTop(from, preferred) && !moveTop(from, homes)) return;
  }

  do {
    for (let count = 0; count < DIGS; count++) dig(draw(columns.length), helperColumns);
    for (const helper of helperColumns) dig(helper, homes);
  } while (isSolved(board));
  return board;
}
