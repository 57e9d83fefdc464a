import type { Game, GameEvent, GameState, Piece } from '@tiletrio/engine/core';
import type { IconName } from './icons.ts';
import type { Shortcut, Vars } from './view.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';

/** In board units: a piece is one unit wide. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Something drawn on a board that is not a piece. */
export interface Decoration {
  readonly className: string;
  readonly box: Box;
  readonly text?: string;
  readonly style?: Vars;
}

/** Where things stand. It is worked out once, from a game's first state. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly backdrop: readonly Decoration[];
  readonly columns: readonly Box[];
  /** The height that a picked piece rises to and travels at. Without it, pieces move in a straight line. */
  readonly liftY?: number;
  place(cell: Pick<Piece, 'column' | 'row'>): Point;
}

export interface Look {
  readonly className: string;
  readonly text: string;
}

/** How a game is played by taking a piece to a column. */
export interface ColumnControls<State, Move> {
  /** The piece that a tap plays when none is picked. */
  inHand?(state: State): Piece | undefined;
  /** The piece that a press takes hold of; `column` is undefined outside the columns. */
  grab(state: State, column: number | undefined, point?: Point, layout?: Layout): Piece | undefined;
  moveTo(piece: Piece, column: number): Move;
  describe(state: State, column: number): { readonly label: string; readonly className: string };
}

export interface MoveButton<Move> {
  readonly label: string;
  readonly icon: IconName;
  readonly move: Move;
}

export interface Mode {
  readonly id: string;
  readonly label: string;
  readonly detail: string;
  /** Engine options. Without a seed, each game gets a new one. */
  readonly options: Readonly<Record<string, string | number>>;
  /** The set-up fields that apply to it. */
  readonly tunable?: readonly string[];
  /** Its button under the set-up fields. */
  readonly setupLabel?: string;
  readonly par?: number;
  readonly isLevel?: boolean;
}

/** A choice made before a deal: an engine option, or `timeLimit` in seconds. 0 means none. */
export interface SetupField {
  readonly name: string;
  readonly label: string;
  readonly initial: number;
  readonly options: readonly (readonly [value: number, label: string])[];
  /** Results with different values are not comparable, so each value keeps its own best. */
  readonly splitsBest?: boolean;
}

export interface Lesson<Move> {
  readonly text: string;
  readonly options: Mode['options'];
  readonly move?: Move;
}

/** What the picker needs of a game, which does not include its rules. */
export interface GameCover {
  readonly id: string;
  readonly title: string;
  readonly tagline: string;
  /** Counted in moves, against a clock and a par, where others are counted in points. */
  readonly isPuzzle: boolean;
  /** The picker's picture: each column's values by row, null for an empty cell. */
  readonly sample: { readonly layout: Layout; readonly columns: Readonly<Record<number, readonly (number | null)[]>> };
  look(piece: Piece): Look;
}

/** All that the shell knows about a game. Method syntax lets a typed definition stand in for the general one. */
export interface GameDefinition<State extends GameState = GameState, Move = unknown> extends GameCover {
  readonly game: Game<State, Move>;
  /** The first is the one a new player gets. The daily is added to them. */
  readonly modes: readonly [Mode & { readonly id: 'classic' }, ...Mode[]];
  readonly setup?: readonly SetupField[];
  /** Whether @tiletrio/solvers has an advisor for it. */
  readonly hasAdvisor: boolean;
  readonly lessons: readonly Lesson<Move>[];
  readonly shortcuts: readonly Shortcut[];

  layout(state: State): Layout;
  /** Draws a move on the board, for hints and reviews. */
  markMove(state: State, move: Move, layout: Layout): readonly Decoration[];

  readonly columns?: ColumnControls<State, Move>;
  readonly pad?: readonly MoveButton<Move>[];
  directionMove?(direction: Direction): Move;
  letterMove?(letter: string): Move | undefined;
  /** Moves that have no place on the board, and get a button. */
  extraMoves?(state: State): readonly MoveButton<Move>[];

  moveLimit?(state: State): number | null;
  /** The board in words, row by row, for a screen reader. */
  read(state: State): readonly (readonly string[])[];
  nameMove(move: Move): string;
  narrate(move: Move, events: readonly GameEvent[], after: State): string;
  ending(state: State): { readonly title: string; readonly detail: string };
}
