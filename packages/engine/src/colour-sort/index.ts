export type { ErrorCode, Refusal, Result } from '../errors.ts';
export { restoreSession } from '../replay.ts';
export { createSession, type Replay, type Session, type SessionChange } from '../session.ts';
export type { AppearedEvent, Game, GameEvent, MergedEvent, MovedEvent, Piece, RemovedEvent } from '../types.ts';
export { colourSort } from './game.ts';
export { CLASSIC_POSITION } from './notation.ts';
export type { ColourSortMove, ColourSortOptions, ColourSortState } from './types.ts';
