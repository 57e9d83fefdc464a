import type { GameView } from '@tiletrio/board';
import type { Game, GameId, GameState } from '@tiletrio/engine/core';
import type { GameMessages } from '../messages/game-messages.ts';
import type { Mode, Options } from './modes.ts';

/** How a game's results are counted. */
export interface Scoring {
  readonly unit: 'points' | 'moves';
  readonly lowerIsBetter: boolean;
  readonly hasClock: boolean;
  /** Whether a solver can find the fewest moves that win. */
  readonly hasPar: boolean;
}

export const beats = ({ lowerIsBetter }: Scoring, score: number, other: number | undefined): boolean =>
  other === undefined || (lowerIsBetter ? score < other : score > other);

/** Points count as they come; moves count only once the game is won. */
export const counts = ({ lowerIsBetter }: Scoring, state: GameState): boolean =>
  lowerIsBetter ? state.won : (state.score ?? 0) > 0;

/** What is known of a game before its rules are loaded. */
export interface GameSummary {
  readonly id: GameId;
  readonly scoring: Scoring;
  readonly journey?: Journey;
}

/** A position that shows one rule, and the move to mark on it. */
interface Illustration<Move> {
  readonly options: Options;
  readonly move?: Move;
}

/** A board that teaches by doing, and the moves to make on it. */
export interface Script {
  readonly options: Options;
  readonly moves: readonly string[];
}

/** A newcomer's first board, which its moves win, and the mode that follows. */
interface Tutorial extends Script {
  readonly firstMode: string;
}

/** A game's levels, in chapters. */
export interface Journey {
  readonly chapters: readonly { readonly id: string; readonly first: number; readonly last: number }[];
  readonly firstPars: readonly number[];
}

/** All that the shell knows about a game. Method syntax lets a typed definition stand in for the general one. */
export interface GameDefinition<State extends GameState = GameState, Move = unknown> extends GameSummary {
  readonly game: Game<State, Move>;
  readonly view: GameView;
  readonly messages: GameMessages<State>;
  /** The first is the one a new player gets. Dailies, links and practice are added to them. */
  readonly modes: readonly [Mode, ...Mode[]];
  /** A level past those in `modes`, of which there is no end. */
  endlessLevel?(level: number): Mode;
  /** Whether a link with these options is one of the coach's drills. */
  isDrill?(options: object): boolean;
  /** Whether @tiletrio/solvers has an advisor for it. */
  readonly hasAdvisor: boolean;
  readonly lessons: readonly Illustration<Move>[];
  readonly tutorial: Tutorial;
  /** How many columns are complete, in a game that has such. */
  columnsHome?(this: void, state: State): number;
  /** The pieces that are known to come, beyond those on the board. */
  coming?(state: State): readonly number[];
  /** How near a win is: the largest tile and the target, or the squares at home and all of them. */
  progress(state: State): { readonly reached: number; readonly goal: number; readonly share: number };
}

/** Progress towards a target tile, each doubling being one step. */
export function towardsTarget(values: readonly number[], goal: number): ReturnType<GameDefinition['progress']> {
  const reached = Math.max(2, ...values);
  return { reached, goal, share: Math.min(1, Math.log2(reached) / Math.log2(goal)) };
}

/** What a game's own folder gives. */
export type GameParts<State extends GameState, Move> = Omit<GameDefinition<State, Move>, keyof GameSummary>;
