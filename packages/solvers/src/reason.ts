/**
 * What is wrong with a move, beside the best one. Each is a fact of the position, but for the last three, which say what
 * the search found where no such fact shows it. Columns count from 0.
 */
export type Fault =
  /** The best move wins at once. */
  | { readonly code: 'misses-win' }
  /** With this `chance`, above 0 and up to 1, the game is lost at once. After the best move it is less likely. */
  | { readonly code: 'risks-loss'; readonly chance: number }
  /** The best move merges two of `tile`. This one does not, and in 2048 it also parts them. */
  | { readonly code: 'misses-merge'; readonly tile: number }
  /** 2048: the largest tile leaves its corner, where the best move keeps it. */
  | { readonly code: 'leaves-corner'; readonly tile: number }
  /** 2048: with this `chance`, the new tile leaves only moves that take the largest tile out of its corner. */
  | { readonly code: 'risks-corner'; readonly tile: number; readonly chance: number }
  /** 2048: the best move takes the largest tile into a corner, and this one does not. */
  | { readonly code: 'misses-corner'; readonly tile: number }
  /** 2048: it shuts `tile` in among much larger ones. */
  | { readonly code: 'traps-tile'; readonly tile: number }
  /** 2048: the best move fills the row that the largest tile heads, and this one leaves a gap in it. */
  | { readonly code: 'leaves-row-open'; readonly tile: number }
  /** 2048: `tile` is no longer among those that fall in order along the snake, which winds from the largest one. */
  | { readonly code: 'breaks-order'; readonly tile: number }
  /** 2048: it leaves `free` cells for the new tile, and the best move `freeWithBest`. */
  | { readonly code: 'crowds-board'; readonly free: number; readonly freeWithBest: number }
  /** The best move sets two of `tile` up to merge next, and this one does not. */
  | { readonly code: 'misses-pair'; readonly tile: number }
  /** 2048: on average over the new tile, it leaves fewer merges for the next move. */
  | { readonly code: 'stalls-merges' }
  /** 2048: the tiles beside its free cells, where the new tile lands, add up to more. */
  | { readonly code: 'exposes-tiles' }
  /** 2048: it leaves the rows and columns further from only rising or only falling. */
  | { readonly code: 'jumbles-lines' }
  /** 2048: it leaves the other tiles further from the largest, each counted by its size. */
  | { readonly code: 'strands-tiles'; readonly tile: number }
  /** 2048: it leaves neighbours further apart in size. */
  | { readonly code: 'parts-tiles' }
  /** Solitaire: `card` ends up under the larger `under`. The best move buries nothing. */
  | { readonly code: 'buries'; readonly card: number; readonly under: number }
  /** Solitaire: it fills a column, and the best move fills none. */
  | { readonly code: 'fills-column'; readonly column: number }
  /** Solitaire: the next `card` has to bury another, which after the best move it need not. */
  | { readonly code: 'blocks-next'; readonly card: number }
  /** Solitaire: both moves bury a card, but only this one in a `column` that was in order. */
  | { readonly code: 'spoils-column'; readonly column: number }
  /** Solitaire: `card` goes on `on`, and with the best move on a card that is nearer to it in size. */
  | { readonly code: 'leaves-gap'; readonly card: number; readonly on: number }
  /** Solitaire: both moves bury a card, and this one's `card` is the smaller. */
  | { readonly code: 'buries-smaller'; readonly card: number }
  /** Solitaire: it leaves fewer different cards on top that a draw can match. */
  | { readonly code: 'narrows-tops' }
  /** Solitaire: it uses up a discard or an empty column, and the best move does not. */
  | { readonly code: 'spends-reserve' }
  /** Solitaire: its `column` ends up longer than that of the best move. */
  | { readonly code: 'crowds-column'; readonly column: number }
  /** Colour Sort: it takes away a square that was home for good. */
  | { readonly code: 'leaves-home'; readonly colour: number }
  /** Colour Sort: it puts another colour on the home of `colour`, which held no other. */
  | { readonly code: 'blocks-home'; readonly colour: number }
  /** Colour Sort: it brings a square home on top of another colour, so that it must leave again. */
  | { readonly code: 'home-too-soon'; readonly colour: number }
  /** Colour Sort: the best move brings a square of `colour` home for good, and this one brings none. */
  | { readonly code: 'misses-home'; readonly colour: number }
  /** Colour Sort: it covers a square of another `colour`, and the best move covers none. */
  | { readonly code: 'covers'; readonly colour: number }
  /** Colour Sort: it adds this many moves to the solution. */
  | { readonly code: 'wastes-moves'; readonly wasted: number }
  /** 2048: fewer of the ways to play the next four tiles keep the board open than after another move. */
  | { readonly code: 'nears-lock' }
  /** Its `value` falls short of the highest by this `share`, from 0 to 1. */
  | { readonly code: 'rates-lower'; readonly share: number };

/**
 * What is good about a move, as a fact of the position. Where another move has the same merit, `also` sets this one
 * apart from those.
 */
export type Merit = Strength & { readonly also?: Strength };

/** "Most" and "least" are among all legal moves, or in `also`, among those that share the first merit. */
export type Strength =
  | { readonly code: 'wins' }
  | { readonly code: 'only-move' }
  /** Every other move may lose at once, and this one cannot. */
  | { readonly code: 'only-safe-move' }
  /** `tile` is the largest that its merges make, and no move makes a larger. */
  | { readonly code: 'merges'; readonly tile: number }
  /** Two of `tile` can merge on the next move: in 2048 they are neighbours, in Solitaire one is the next card. */
  | { readonly code: 'prepares-merge'; readonly tile: number }
  /** 2048, of a hint: it runs this `risk`, because the moves that spare the structure are worse. */
  | { readonly code: 'worth-risk'; readonly risk: Fault }
  /** 2048: the largest tile is in a corner before and after, and another move would take it out. */
  | { readonly code: 'keeps-corner'; readonly tile: number }
  /** 2048: the largest tile goes into a corner. */
  | { readonly code: 'takes-corner'; readonly tile: number }
  /** 2048: no new tile can force the largest out of its corner, as one could after another move that keeps it there. */
  | { readonly code: 'avoids-lift'; readonly tile: number }
  /** 2048: it opens a way to a small tile that was shut in among much larger ones. */
  | { readonly code: 'frees-tile' }
  /** 2048: the row that the largest `tile` heads is full, so that a slide along it is safe. */
  | { readonly code: 'fills-row'; readonly tile: number }
  /** 2048: it leaves the most in falling order along the snake, which winds from the largest tile. */
  | { readonly code: 'keeps-snake' }
  /** 2048: no tile of 32 or more moves. */
  | { readonly code: 'holds-still' }
  /** 2048: it leaves `free` cells for the new tile, which is the most. */
  | { readonly code: 'makes-room'; readonly free: number }
  /** 2048: on average over the new tile, it leaves the most merges for the next move. */
  | { readonly code: 'readies-merges' }
  /** 2048: the tiles beside its free cells, where the new tile lands, add up to the least. */
  | { readonly code: 'shields-tiles' }
  /** 2048: it leaves the rows and columns nearest to only rising or only falling. */
  | { readonly code: 'sorts-lines' }
  /** 2048: it leaves the other tiles nearest to the largest, each counted by its size. */
  | { readonly code: 'stays-close'; readonly tile: number }
  /** 2048: it leaves neighbours nearest in size. */
  | { readonly code: 'gathers-tiles' }
  /** Solitaire: `card` goes on the larger `on`, where another move would bury a card. */
  | { readonly code: 'keeps-order'; readonly card: number; readonly on: number }
  /** Solitaire: the next `card` can be laid without burying another. */
  | { readonly code: 'leaves-place'; readonly card: number }
  /** Solitaire: it buries a card, but in a column that was out of order already. */
  | { readonly code: 'spares-columns' }
  /** Solitaire: of the larger cards that it could go on, `on` is the nearest in size. */
  | { readonly code: 'fits-closest'; readonly on: number }
  /** Solitaire: of the cards that it could bury, `on` is the nearest in size. */
  | { readonly code: 'buries-closest'; readonly on: number }
  /** Solitaire: it leaves the most different cards on top that a draw can match. */
  | { readonly code: 'varies-tops' }
  /** Solitaire: it goes to an empty column or is discarded, and so covers nothing. */
  | { readonly code: 'covers-nothing' }
  /** Solitaire: its column ends up the shortest. */
  | { readonly code: 'keeps-short' }
  /** Solitaire: it goes to the column whose cards add up to the most. */
  | { readonly code: 'builds-column' }
  /** Colour Sort: it brings a square home for good. */
  | { readonly code: 'goes-home'; readonly colour: number }
  /** Colour Sort: it takes the last square of another colour off the home of `colour`. */
  | { readonly code: 'clears-home'; readonly colour: number }
  /** Colour Sort: it uncovers a square of `colour` that can then go home for good. */
  | { readonly code: 'uncovers'; readonly colour: number }
  /** Colour Sort: it takes a square off the home of `colour`, which has other colours to get rid of. */
  | { readonly code: 'digs-home'; readonly colour: number }
  /** Colour Sort: the square waits on another of its `colour`. */
  | { readonly code: 'joins-colour'; readonly colour: number }
  /** Colour Sort: the square waits in an empty helper. */
  | { readonly code: 'uses-helper' }
  /** Colour Sort: the square waits on the home of `colour`, which is blocked already. */
  | { readonly code: 'parks'; readonly colour: number };

/** The faults that players repeat, and that have been measured to cost them games. */
export type Habit = 'leaves-corner' | 'risks-corner' | 'traps-tile' | 'breaks-order' | 'buries' | 'misses-merge';

/** The move after which a 2048 player's structure was never whole again. */
export interface Breakdown {
  /** Its place in the review's `moves`. The move may have been forced, or the best. */
  readonly index: number;
  /** What became of `tile`: it left its corner, was shut in among larger ones, or fell out of order along the snake. */
  readonly flaw: 'corner' | 'trap' | 'order';
  readonly tile: number;
}

/** One way in which moves differ. `Result` is what a game's reasons need to know of a move. */
export interface Trait<Result> {
  /** Higher is better. */
  score(result: Result): number | boolean;
  /** Asked of a move that no other outscores, unless its score is false. */
  merit?(result: Result, all: readonly Result[]): Strength | false;
  /** Asked of a move that the best one outscores. */
  fault?(played: Result, best: Result): Fault | false;
}

/** One game's own reasons. They come from the rules alone, so they need no search and no weights. */
export interface Reasons<State, Move, Result = unknown> {
  resultOf(state: State, move: Move): Result;
  /** The faults to speak of even where the move is good, the worst first. */
  readonly notable: readonly Fault['code'][];
  readonly habits: readonly Habit[];
  /** The worst that a move does to a structure that the player has built. It is one of the `notable`. */
  harm?(state: State, move: Move): Fault | undefined;
  /** The weightiest first. */
  readonly traits: readonly Trait<Result>[];
}
