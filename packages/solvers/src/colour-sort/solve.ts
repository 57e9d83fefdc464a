import type { ColourSortMove, ColourSortState } from '@tiletrio/engine';
import { checkState } from '../check-input.ts';
import { createClearingBound } from './bound.ts';
import { toPuzzle, type Puzzle } from './puzzle.ts';
import { search } from './search.ts';
import { createStepwiseEstimate } from './stepwise.ts';

/** What {@link solveColourSort} found, or why it found nothing. Check `ok` first. */
export type SolveResult =
  | {
      ok: true;
      /** Played in order, these win the game. */
      moves: ColourSortMove[];
      /** True only when it is proven that no solution is shorter. */
      optimal: boolean;
    }
  | {
      ok: false;
      /** `budget` says that the search gave up, and `unsolvable` that it tried every board within reach. */
      error: { readonly code: 'budget' | 'unsolvable'; readonly message: string };
    };

/** A board costs about twice as much to expand with each further colour. */
const proofBudget = (colours: number) => 20_000 << Math.min(2, 7 - colours);

/**
 * From the shortest solutions to the surest. Along a solution an attempt that succeeded keeps succeeding, so hints can
 * only move up this list, and get shorter within it.
 */
export const attemptsFor = ({ colours }: Puzzle) => [
  { createEstimate: createClearingBound, weight: 1, boards: proofBudget(colours) },
  { createEstimate: createClearingBound, weight: 1.25, boards: 3000 },
  { createEstimate: createStepwiseEstimate, weight: 4, boards: 50_000 },
];

export function solvePuzzle(puzzle: Puzzle, attempts = attemptsFor(puzzle)): SolveResult {
  for (const attempt of attempts) {
    const found = search(puzzle, attempt.createEstimate(puzzle), attempt);
    if (found === 'exhausted') {
      return { ok: false, error: { code: 'unsolvable', message: 'no moves can sort this board' } };
    }
    if (found !== 'budget') {
      const optimal = attempt.weight === 1 || found.length === createClearingBound(puzzle).measure(puzzle.columns);
      return { ok: true, moves: found, optimal };
    }
  }
  return { ok: false, error: { code: 'budget', message: 'no solution was found within the search budget' } };
}

/**
 * Finds a shortest solution, whose length is the board's par. Where proving one would take too long, it finds a good
 * solution instead. A move limit is ignored, and a solved board gives no moves. Throws an `EngineError` for
 * anything but a Colour Sort state.
 *
 * @example
 * const result = solveColourSort(session.state);
 * if (result.ok) console.log(result.optimal ? 'Par' : 'Best found', result.moves.length);
 */
export function solveColourSort(state: ColourSortState): SolveResult {
  checkState('colour-sort', state);
  return solvePuzzle(toPuzzle(state));
}
