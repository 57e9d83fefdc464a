import { linesOf, slide } from './general.ts';

const MOST_TILES = 4;

/**
 * Returns a function that gives the exact chance that random moves outlast up to four new `tiles`, from a board that a move
 * has left. It tells how near a board is to locking up, and knows nothing of corners or order.
 */
export function createSurvival(size: number): (board: Uint8Array, tiles: number) => number {
  const lines = linesOf(size);
  const boards = Array.from({ length: MOST_TILES }, () => new Uint8Array(size * size));

  function afterMove(board: Uint8Array, tiles: number): number {
    let free = 0;
    for (let cell = 0; cell < board.length; cell++) if (board[cell] === 0) free++;
    if (free > tiles) return 1;
    let total = 0;
    for (let cell = 0; cell < board.length; cell++) {
      if (board[cell] !== 0) continue;
      board[cell] = 1;
      total += 0.9 * beforeMove(board, tiles - 1);
      board[cell] = 2;
      total += 0.1 * beforeMove(board, tiles - 1);
      board[cell] = 0;
    }
    return total / free;
  }

  function hasPair(board: Uint8Array): boolean {
    for (let cell = 0; cell < board.length; cell++) {
      if (cell >= size && board[cell] === board[cell - size]) return true;
      if (cell % size > 0 && board[cell] === board[cell - 1]) return true;
    }
    return false;
  }

  function beforeMove(board: Uint8Array, tiles: number): number {
    // The last tile is looked at only where it fills the board.
    if (tiles === 0) return hasPair(board) ? 1 : 0;
    const after = boards[tiles]!;
    let total = 0;
    let moves = 0;
    for (const direction of lines) {
      if (!slide(board, direction, after)) continue;
      total += afterMove(after, tiles);
      moves++;
    }
    return moves === 0 ? 0 : total / moves;
  }

  return afterMove;
}
