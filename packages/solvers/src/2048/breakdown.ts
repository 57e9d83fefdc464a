import type { Breakdown } from '../reason.ts';
import { frameOf, inOrder, isStructural, LEAST_HEAD, strayTile, trappedTiles, type Board } from './structure.ts';

/** A flaw that is gone for fewer moves than this was not mended. */
const LEAST_MENDED = 5;

const largestOf = ({ cells }: Board) => Math.max(...cells);

type FindFlaw = (board: Board) => Omit<Breakdown, 'index'> | undefined;

const lostCorner: FindFlaw = (board) => (frameOf(board) ? undefined : { flaw: 'corner', tile: largestOf(board) });

const trap: FindFlaw = (board) => {
  const [tile] = trappedTiles(board);
  return tile === undefined ? undefined : { flaw: 'trap', tile };
};

/** The second row is often out of order for a while. The harm comes when a large tile has no place left in the first. */
const disorder: FindFlaw = (board) => {
  const frame = frameOf(board);
  if (!frame) return lostCorner(board);
  const tile = strayTile(board, frame);
  const rowEnd = board.cells[inOrder(board, frame).slice(0, frame.row.length).at(-1)!]!;
  return tile > rowEnd && isStructural(tile, largestOf(board)) ? { flaw: 'order', tile } : undefined;
};

/** The earliest flaw that lasted to the end. One that the player made a new largest tile with was outlived. */
export function findBreakdown(boardAt: (cursor: number) => Board, moves: number): Breakdown | undefined {
  const largest = largestOf(boardAt(moves));

  function findStart(findFlaw: FindFlaw): Breakdown[] {
    let start: Breakdown | undefined;
    for (let cursor = moves, mended = 0; cursor >= 0 && largestOf(boardAt(cursor)) === largest; cursor--) {
      const flaw = findFlaw(boardAt(cursor));
      mended = flaw ? 0 : mended + 1;
      if (flaw) start = { index: cursor - 1, ...flaw };
      else if (mended === LEAST_MENDED || cursor === 0) return start && frameOf(boardAt(start.index)) ? [start] : [];
    }
    return [];
  }

  const found = largest < LEAST_HEAD ? [] : [lostCorner, trap, disorder].flatMap(findStart);
  return found.toSorted((a, b) => a.index - b.index)[0];
}
