import type { GameOptions } from '@tiletrio/engine';
import { boardFor, isDailyOpen, parseBoard } from './boards.ts';

export interface Attempt {
  readonly game: string;
  readonly options: GameOptions;
  /** 'dealt' when begun from Classic or Daily; a link, an import, "same deal" and "play on from here" are practice. */
  readonly origin: 'dealt' | 'practice';
  readonly assisted: boolean;
  /** Matters only for a daily. */
  readonly firstAttempt: boolean;
  readonly won: boolean;
  readonly over: boolean;
  /** Points, or the move count in a game without them. */
  readonly score: number;
}

export type UnrankedReason =
  'assisted' | 'practice' | 'no-board' | 'not-first-attempt' | 'unfinished' | 'lost' | 'too-many-moves' | 'closed';

export type Eligibility = { ranked: true; board: string } | { ranked: false; reason: UnrankedReason };

const unranked = (reason: UnrankedReason): Eligibility => ({ ranked: false, reason });

/** The shared board that takes this game at `now`, or the first reason why none does. */
export function eligibility(attempt: Attempt, now: number): Eligibility {
  if (attempt.assisted) return unranked('assisted');
  if (attempt.origin === 'practice') return unranked('practice');

  const id = boardFor(attempt.game, attempt.options);
  const board = id && parseBoard(id);
  if (!id || !board) return unranked('no-board');
  if (board.date && !attempt.firstAttempt) return unranked('not-first-attempt');
  if (!attempt.won && !attempt.over) return unranked('unfinished');
  if (board.mostMoves !== undefined) {
    if (!attempt.won) return unranked('lost');
    if (attempt.score > board.mostMoves) return unranked('too-many-moves');
  }
  if (board.date && !isDailyOpen(board.date, now)) return unranked('closed');
  return { ranked: true, board: id };
}
