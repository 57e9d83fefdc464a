import type { GameState } from '@tiletrio/engine/core';
import type { Par } from '../play/facts.ts';
import { findPar as colourSortPar } from './colour-sort/par.ts';

/** The games whose par a solver can find. Apart from the main list, because only the worker may load solvers. */
export const parFinders: ReadonlyMap<string, (state: GameState) => Par | undefined> = new Map([
  ['colour-sort', colourSortPar],
]);
