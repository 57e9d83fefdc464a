export type { ErrorCode, Refusal, Result } from '../errors.ts';
export { restoreSession } from '../replay.ts';
export { createSession, type Replay, type Session, type SessionChange } from '../session.ts';
export type { AppearedEvent, Game, GameEvent, MergedEvent, MovedEvent, Piece, RemovedEvent } from '../types.ts';
export { solitaire } from './game.ts';
export type { SolitaireMove, SolitaireOptions, SolitaireState } from './types.ts';
