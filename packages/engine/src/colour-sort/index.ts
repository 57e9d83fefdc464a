export { restoreSession } from '../replay.ts';
export { createSession } from '../session.ts';
export { colourSort } from './game.ts';
export { CLASSIC_POSITION } from './notation.ts';
export type { ColourSortMove, ColourSortOptions, ColourSortState } from './types.ts';
