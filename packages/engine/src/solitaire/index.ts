export { restoreSession } from '../replay.ts';
export { createSession } from '../session.ts';
export { solitaire } from './game.ts';
export type { SolitaireMove, SolitaireOptions, SolitaireState } from './types.ts';
