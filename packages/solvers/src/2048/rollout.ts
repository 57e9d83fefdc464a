import { createRng, randomInt, type Move2048 } from '@tiletrio/engine';
import { DIRECTIONS } from './bitboard.ts';
import { linesOf, slide } from './general.ts';

/** How promising a board is that a move has left, before its new tile. */
export type Evaluate = (board: Uint8Array) => number;

/** When a rollout has succeeded: it made a tile of this rank, or lasted this many moves. */
export interface Goal {
  readonly rank: number;
  readonly moves: number;
}

const ROLLOUTS = 300;

/** The share of quick games that reach `goal` after `first`. The draws are fixed, so one position has one answer. */
export function chanceOfGoal(ranks: readonly number[], first: Move2048, goal: Goal, evaluate: Evaluate): number {
  const lines = linesOf(Math.sqrt(ranks.length));
  let [board, best, trial] = [new Uint8Array(ranks), new Uint8Array(ranks), new Uint8Array(ranks)];
  let rng = createRng('rollouts');

  function addTile(): void {
    let empty = 0;
    for (const rank of board) if (rank === 0) empty++;
    const draw = randomInt(rng, 10 * empty);
    rng = draw.rng;
    let cell = board.indexOf(0);
    for (let skip = Math.floor(draw.value / 10); skip > 0; skip--) cell = board.indexOf(0, cell + 1);
    board[cell] = draw.value % 10 === 0 ? 2 : 1;
  }

  /** Makes the move that looks best, and says whether there was one. */
  function move(): boolean {
    let bestValue = -Infinity;
    for (const direction of lines) {
      const value = slide(board, direction, trial) ? evaluate(trial) : -Infinity;
      if (value > bestValue) [bestValue, best, trial] = [value, trial, best];
    }
    [board, best] = [best, board];
    return bestValue > -Infinity;
  }

  function reachesGoal(): boolean {
    slide(Uint8Array.from(ranks), lines[DIRECTIONS.indexOf(first)]!, board);
    for (let moves = 0; moves < goal.moves && !board.includes(goal.rank); moves++) {
      addTile();
      if (!move()) return false;
    }
    return true;
  }

  let reached = 0;
  for (let rollout = 0; rollout < ROLLOUTS; rollout++) if (reachesGoal()) reached++;
  return reached / ROLLOUTS;
}
