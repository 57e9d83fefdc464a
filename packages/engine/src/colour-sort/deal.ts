import { createRng, randomInt } from '../rng.ts';
import { isSolved, takes } from './board.ts';
import type { Board, ColourSortOptions } from './types.ts';

const DIGS = 1000;

/**
 * Scrambles the solved board by legal moves. Each of them can be reversed, so the deal can be solved.
 * Single random moves hardly reach the lower squares; digging out whole columns does. The helpers may hold less and
 * less as the digging goes on, since emptying them all at once would leave runs of one colour.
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
    if (squares.length === 0) return false;
    const open = candidates.filter((to) => to !== from && takes(board, to, squares.at(-1)!));
    if (open.length > 0) columns[open[draw(open.length)]!]!.push(squares.pop()!);
    return open.length > 0;
  }

  const held = () => helperColumns.reduce((sum, helper) => sum + columns[helper]!.length, 0);

  function dig(from: number, allowance: number) {
    while ((held() < allowance && moveTop(from, helperColumns)) || moveTop(from, homes));
  }

  do {
    for (let digsLeft = DIGS; digsLeft > 0; digsLeft--) {
      const from = draw(columns.length);
      if (from < colours) dig(from, Math.ceil((digsLeft * (height + 1)) / DIGS));
      else moveTop(from, homes);
    }
    for (const helper of helperColumns) dig(helper, 0);
  } while (isSolved(board));
  return board;
}
