import type { GameState, Replay } from '@tiletrio/engine/core';
import type { Analysis, Merit, Review } from '@tiletrio/solvers';
import type { Par } from '../../play/facts.ts';
import type { Options } from '../../play/modes.ts';

export type Question =
  | { readonly kind: 'move' | 'hint' | 'par'; readonly game: string; readonly state: GameState }
  | { readonly kind: 'analyse'; readonly game: string; readonly options: Options }
  | { readonly kind: 'review'; readonly replay: Replay };

/** The best move, which is undefined when no way to a win was found. */
export interface Advice {
  readonly move?: unknown;
  readonly merit?: Merit;
}

export interface Answers {
  readonly move: Advice;
  /** The move for a person, with its reason where one is sure. */
  readonly hint: Advice;
  readonly analyse: Analysis;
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
