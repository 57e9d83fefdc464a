export type { ErrorCode, Refusal, Result } from '../errors.ts';
export { restoreSession } from '../replay.ts';
export { createSession, type Replay, type Session, type SessionChange } from '../session.ts';
export type { AppearedEvent, Game, GameEvent, MergedEvent, MovedEvent, Piece, RemovedEvent } from '../types.ts';
export { game2048 } from './game.ts';
export type { Move2048, Options2048, State2048 } from './types.ts';
