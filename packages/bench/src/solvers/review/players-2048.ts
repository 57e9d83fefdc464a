/* Players of 2048 that share no code with the solvers. A board is its tiles' ranks: 1 for a 2, 2 for a 4. */
import { game2048, type Move2048, type State2048 } from '@tiletrio/engine';
import type { Random } from './random.ts';

type Player2048 = (state: State2048, random: Random) => Move2048;
type Board = Uint8Array;

const MOVES = ['down', 'left', 'right', 'up'] as const;

/** Writes the board after `MOVES[move]` into `to`, and says whether it changed. */
function slide(from: Board, size: number, move: number, to: Board): boolean {
  const first = move === 0 ? size * (size - 1) : move === 2 ? size - 1 : 0;
  const step = move === 0 ? -size : move === 1 ? 1 : move === 2 ? -1 : size;
  const across = move === 1 || move === 2 ? size : 1;
  let changed = false;
  for (let line = 0, wall = first; line < size; line++, wall += across) {
    let free = wall;
    let waiting = 0;
    for (let count = 0, cell = wall; count < size; count++, cell += step) {
      const rank = from[cell]!;
      to[cell] = 0;
      if (rank === 0) continue;
      if (rank === waiting || free !== cell) changed = true;
      if (rank === waiting) {
        to[free - step] = rank + 1;
        waiting = 0;
      } else {
        to[free] = waiting = rank;
        free += step;
      }
    }
  }
  return changed;
}

/** The legal move whose board `worth` likes best. Ties go to the earlier of `MOVES`. */
function bestMove({ cells, size }: State2048, worth: (board: Board) => number): Move2048 {
  const board = Uint8Array.from(cells, (tile) => (tile === 0 ? 0 : Math.log2(tile)));
  const after = new Uint8Array(board.length);
  const values = MOVES.map((_, move) => (slide(board, size, move, after) ? worth(after) : -Infinity));
  return MOVES[values.indexOf(Math.max(...values))]!;
}

/** Expectimax over `depth` new tiles. Where more than five cells are free, it looks at one tile fewer, and at least one. */
function searching(evaluate: (board: Board, size: number) => number, lost: (board: Board) => number, depth: number) {
  const boards: Board[] = [];
  function worth(board: Board, size: number, left: number): number {
    if (left === 0) return evaluate(board, size);
    if (boards[left]?.length !== board.length) boards[left] = new Uint8Array(board.length);
    const after = boards[left];
    let total = 0;
    let free = 0;
    for (let cell = 0; cell < board.length; cell++) {
      if (board[cell] !== 0) continue;
      free++;
      for (let rank = 1; rank <= 2; rank++) {
        board[cell] = rank;
        let best = -Infinity;
        for (let move = 0; move < 4; move++) {
          if (slide(board, size, move, after)) best = Math.max(best, worth(after, size, left - 1));
        }
        total += (rank === 1 ? 0.9 : 0.1) * (best === -Infinity ? lost(board) : best);
      }
      board[cell] = 0;
    }
    return total / free;
  }
  return (state: State2048) => {
    const isOpen = depth > 1 && state.cells.filter((tile) => tile === 0).length > 5;
    return bestMove(state, (board) => worth(board, state.size, isOpen ? depth - 1 : depth));
  };
}

/** Tiles count for less and less along a path that winds up from the bottom left. */
function snakeWorth(board: Board, size: number): number {
  let total = 0;
  let weight = 1;
  for (let row = 0; row < size; row++) {
    for (let along = 0; along < size; along++, weight *= 0.5) {
      const rank = board[(size - 1 - row) * size + (row % 2 === 0 ? along : size - 1 - along)]!;
      if (rank > 0) total += weight * (1 << rank);
    }
  }
  return total;
}

/** Keeps the large tiles in order along the bottom edge. */
export const snake = (depth: number): Player2048 => searching(snakeWorth, () => 0, depth);

/** Minus the differences between each tile and the nearest ones to its right and below, and a toll for each tile. */
function smoothWorth(board: Board, size: number): number {
  let total = 0;
  for (let line = 0; line < size; line++) {
    let [inRow, inColumn] = [0, 0];
    for (let along = 0; along < size; along++) {
      const [one, other] = [board[line * size + along]!, board[along * size + line]!];
      if (one > 0) total += 8 + (inRow > 0 ? Math.abs((1 << one) - (1 << inRow)) : 0);
      if (other > 0) total += inColumn > 0 ? Math.abs((1 << other) - (1 << inColumn)) : 0;
      inRow = one || inRow;
      inColumn = other || inColumn;
    }
  }
  return -total;
}

/** Keeps like tiles together, on no side in particular. */
export const smooth = (depth: number): Player2048 =>
  searching(smoothWorth, (board) => 3 * smoothWorth(board, Math.sqrt(board.length)), depth);

/** Tiles count for less with each step from the bottom left, and free cells count too. */
function cornerWorth(board: Board, size: number): number {
  let total = 0;
  for (let row = 0, cell = 0; row < size; row++) {
    for (let column = 0; column < size; column++, cell++) {
      total += board[cell] === 0 ? 12 : (1 << board[cell]!) * (row + size - column);
    }
  }
  return total;
}

/** Piles the large tiles into one corner. */
export const corner = (depth: number): Player2048 => searching(cornerWorth, () => 0, depth);

function addTile(board: Board, random: Random): void {
  let cell = random(board.length);
  while (board[cell] !== 0) cell = random(board.length);
  board[cell] = random(10) === 0 ? 2 : 1;
}

/** The longest random game that Monte Carlo plays out. */
const LONGEST_ROLLOUT = 100;

/** Takes the move after which random games last longest. It knows nothing of corners or order. */
export const monteCarlo =
  (rollouts: number): Player2048 =>
  (state, random) =>
    bestMove(state, (start) => {
      let [board, after] = [start.slice(), start.slice()];
      let lasted = 0;
      for (let rollout = 0; rollout < rollouts; rollout++) {
        board.set(start);
        for (let moves = 0; moves < LONGEST_ROLLOUT; moves++, lasted++) {
          addTile(board, random);
          const first = random(4);
          let tries = 0;
          while (tries < 4 && !slide(board, state.size, (first + tries) % 4, after)) tries++;
          if (tries === 4) break;
          [board, after] = [after, board];
        }
      }
      return lasted;
    });

export const downLeftRight: Player2048 = (state) => MOVES.find((move) => game2048.legalMoves(state).includes(move))!;
