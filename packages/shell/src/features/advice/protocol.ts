import type { GameState, Replay } from '@tiletrio/engine/core';
import type { Par } from '../../play/facts.ts';

export interface ReviewedMove {
  readonly index: number;
  readonly played: string;
  readonly best: string;
  readonly loss: number;
  readonly grade: 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';
  readonly standing: number;
}

export interface Review {
  readonly accuracy: number;
  readonly moves: readonly ReviewedMove[];
}

export type Question =
  | { readonly kind: 'move' | 'par'; readonly game: string; readonly state: GameState }
  | { readonly kind: 'review'; readonly replay: Replay };

export interface Answers {
  readonly move: unknown;
  readonly par: Par | undefined;
  readonly review: Review;
}

/** Without a question, it withdraws the one with this id. */
export interface Envelope {
  readonly id: number;
  readonly question?: Question;
}

export type Reply = { readonly id: number } & (
  | { readonly kind: 'progress'; readonly share: number }
  | { readonly kind: 'answer'; readonly value: unknown }
  | { readonly kind: 'failure'; readonly error: unknown }
);
