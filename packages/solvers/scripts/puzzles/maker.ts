import type { GameState } from '@tiletrio/engine';
import type { Prover, PuzzleTheme } from '../../src/puzzles/types.ts';
import type { Random } from '../train/random.ts';

/** A position that may make a puzzle. */
export interface Candidate {
  readonly options: { readonly position: string } & Record<string, unknown>;
  /** The fewest moves that are sure to win it. */
  readonly moves: number;
}

/** One move of a solution. */
export interface Step<State, Move> {
  readonly state: State;
  readonly move: Move;
  readonly after: State;
  /** Every move that would have done as well. */
  readonly right: readonly Move[];
}

/** How one game's puzzles are found and described. */
export interface Maker<State extends GameState = GameState, Move = unknown> {
  readonly prover: Prover<State, Move>;
  /** The most puzzles to keep of each length. Short ones that differ are scarce. */
  readonly quotas: Readonly<Record<number, number>>;
  /** Plays one seeded game. The candidates of one group are much alike, so at most one of them is kept. */
  groups(seed: string, random: Random): Iterable<Iterable<Candidate>>;
  /** How good a move looks at a glance. */
  appeal(state: State, move: Move): number;
  /** Whether the solution is narrow enough, and worth finding. */
  isWorthy(steps: readonly Step<State, Move>[]): boolean;
  /** The same for positions that differ only in what does not matter. */
  likeness(state: State, moves: number): string;
  themes(steps: readonly Step<State, Move>[]): Partial<Record<PuzzleTheme, boolean>>;
}

export const pick = <Item>(items: readonly Item[], random: Random) => items[Math.floor(random() * items.length)]!;

/** The fewest moves that are sure to win, if there are at most `most`. */
export function fewestMoves<State extends GameState>(prover: Prover<State>, state: State, most: number) {
  for (let moves = 1; moves <= most; moves++) if (prover.canWin(state, moves)) return moves;
  return undefined;
}
