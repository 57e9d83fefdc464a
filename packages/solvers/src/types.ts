import type {
  ColourSortMove,
  ColourSortState,
  GameState,
  Move2048,
  SolitaireMove,
  SolitaireState,
  State2048,
} from '@tiletrio/engine';
import type { Breakdown, Fault } from './reason.ts';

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

/** The options of `createAdvisor`. */
export interface AdvisorOptions {
  /** `high` plays 4×4 2048 and Solitaire better, and takes several times as long. The default is `normal`. */
  readonly effort?: 'normal' | 'high';
}

/** Each game's advisor, by the game's id. */
export interface Advisors {
  '2048': Advisor<State2048, Move2048>;
  'colour-sort': Advisor<ColourSortState, ColourSortMove>;
  solitaire: Advisor<SolitaireState, SolitaireMove>;
}

/** An id, unless it is known to be no game's. Plain text, such as a session's `game.id`, passes. */
export type KnownId<Id extends string> = Id extends keyof Advisors ? Id : string extends Id ? Id : never;

/** The advisor of the one game that `Id` names, or else one for any game. */
export type AdvisorFor<Id extends string> = keyof Advisors extends Id ? Advisor : Advisors[Id & keyof Advisors];

/** What a review says of one move, on scales that mean the same in every game. */
export interface Verdict<Move> {
  readonly best: Move;
  readonly loss: number;
  readonly standing: number;
  /** What the search holds against the move, if it is a slip. */
  readonly finding: Fault;
  /** 2048: the chance of locking up soon after the move, with the safest play. */
  readonly danger?: number;
  /** What the move counts for against the accuracy. */
  readonly blame: number;
  /** What the position counts for: in games of chance, the blame that a random move would have earned. */
  readonly stake: number;
}

/** What a move cost, in terms that a player knows. Chances are estimates from 0 to 1, with good play from there on. */
export type Cost =
  /** The chance of making `tile`: in 2048 the next large tile, in Solitaire the card that wins. */
  | { readonly type: 'tile'; readonly tile: number; readonly withBest: number; readonly withPlayed: number }
  /** The chance of lasting this many more `moves`, where the next large tile is far off or was not at stake. */
  | { readonly type: 'survival'; readonly moves: number; readonly withBest: number; readonly withPlayed: number }
  /** Colour Sort: the moves that it added to the solution. */
  | { readonly type: 'moves'; readonly wasted: number };

/** What a review needs of a game. */
export interface Judge<State extends GameState = GameState, Move = unknown> {
  /** For how many moves a mistake can still be the cause of a loss. */
  readonly mistakesLast: number;
  /** Whether what is drawn can lose a game, or make up for a mistake. */
  readonly hasLuck: boolean;
  /** From 0 to 100, for the moves that were not forced in a game. Undefined if they show too little. */
  accuracy(decisions: readonly Verdict<Move>[], start: State, end: State): number | undefined;
  /** For a game that is lost, in which `stateAt(moves)` is the last position. */
  findBreakdown?(stateAt: (cursor: number) => State, moves: number): Breakdown | undefined;
  /** Undefined where the game has no estimate to give. */
  cost(state: State, played: Move, best: Move): Cost | undefined;
  judge(state: State, played: Move): Verdict<Move>;
}

/** All that a game's folder provides. */
export interface Coach<State extends GameState = GameState, Move = unknown>
  extends Advisor<State, Move>, Judge<State, Move> {
  /** A slower and stronger `rank`, in the games that have one. */
  loadHighEffort?(): Promise<Advisor<State, Move>['rank']>;
}
