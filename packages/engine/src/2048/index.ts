export { restoreSession } from '../replay.ts';
export { createSession } from '../session.ts';
export { game2048 } from './game.ts';
export type { Move2048, Options2048, State2048 } from './types.ts';
