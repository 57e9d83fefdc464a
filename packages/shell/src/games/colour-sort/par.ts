import type { ColourSortState } from '@tiletrio/engine/colour-sort';
import type { GameState } from '@tiletrio/engine/core';
import { solveColourSort } from '@tiletrio/solvers';
import type { Par } from '../../play/facts.ts';

export function findPar(state: GameState): Par | undefined {
  const solved = solveColourSort(state as ColourSortState);
  return solved.ok ? { moves: solved.moves.length, proven: solved.optimal } : undefined;
}
