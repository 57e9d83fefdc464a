import type {
  ColourSortMove,
  ColourSortState,
  GameState,
  Move2048,
  SolitaireMove,
  SolitaireState,
  State2048,
} from '@tiletrio/engine';

/** A legal move and what it is worth. */
export interface RankedMove<Move = unknown> {
  readonly move: Move;
  /**
   * Higher is better. In 4×4 2048 it estimates the points still to come, and in classic Solitaire the chance of a win.
   * In Colour Sort it is minus the length of the shortest solution found. Elsewhere it only orders the moves.
   */
  readonly value: number;
}

/** Gives advice from what the player can see. It never looks at the seed, so one position has one ranking. */
export interface Advisor<State extends GameState = GameState, Move = unknown> {
  /** Every legal move, best first. The list is empty when the game is over. */
  rank(state: State): RankedMove<Move>[];
}

/** Each game's advisor, by the game's id. */
export interface Advisors {
  '2048': Advisor<State2048, Move2048>;
  'colour-sort': Advisor<ColourSortState, ColourSortMove>;
  solitaire: Advisor<SolitaireState, SolitaireMove>;
}

/** What a review says of one move, on scales that mean the same in every game. */
export interface Verdict<Move> {
  readonly best: Move;
  readonly loss: number;
  readonly standing: number;
}

/** All that a game's folder provides. */
export interface Coach<State extends GameState = GameState, Move = unknown> extends Advisor<State, Move> {
  judge(state: State, played: Move): Verdict<Move>;
}
