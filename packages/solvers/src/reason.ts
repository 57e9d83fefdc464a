/** What is wrong with a move, beside the best one. Each is a fact of the position. Columns count from 0. */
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
  /** 2048: on a crowded board it leaves `free` cells for the new tile, and the best move `freeWithBest`. */
  | { readonly code: 'crowds-board'; readonly free: number; readonly freeWithBest: number }
  /** Solitaire: `card` ends up under the larger `under`. The best move buries nothing. */
  | { readonly code: 'buries'; readonly card: number; readonly under: number }
  /** Solitaire: it fills a column, and the best move fills none. */
  | { readonly code: 'fills-column'; readonly column: number }
  /** Colour Sort: it takes away a square that was home for good. */
  | { readonly code: 'leaves-home'; readonly colour: number }
  /** Colour Sort: it puts another colour on the home of `colour`, which held no other. */
  | { readonly code: 'blocks-home'; readonly colour: number }
  /** Colour Sort: it brings a square home on top of another colour, so that it must leave again. */
  | { readonly code: 'home-too-soon'; readonly colour: number }
  /** Colour Sort: the best move brings a square of `colour` home for good, and this one brings none. */
  | { readonly code: 'misses-home'; readonly colour: number };

/** What is good about a move. Each is a fact of the position. Columns count from 0. */
export type Merit =
  | { readonly code: 'wins' }
  | { readonly code: 'only-move' }
  /** Every other move may lose at once, and this one cannot. */
  | { readonly code: 'only-safe-move' }
  /** `tile` is the largest that its merges make. */
  | { readonly code: 'merges'; readonly tile: number }
  /** Two of `tile` can merge on the next move: in 2048 they become neighbours, in Solitaire one is the next card. */
  | { readonly code: 'prepares-merge'; readonly tile: number }
  /** 2048: the largest tile stays in its corner, which another move would take it out of. */
  | { readonly code: 'keeps-corner'; readonly tile: number }
  /** 2048: on a crowded board it leaves `free` cells for the new tile. No move leaves more, and some leave fewer. */
  | { readonly code: 'makes-room'; readonly free: number }
  /** Solitaire: `card` goes on the larger `on`, where another move would bury a card. */
  | { readonly code: 'keeps-order'; readonly card: number; readonly on: number }
  /** Colour Sort: it brings a square home for good. */
  | { readonly code: 'goes-home'; readonly colour: number }
  /** Colour Sort: it takes the last square of another colour off the home of `colour`. */
  | { readonly code: 'clears-home'; readonly colour: number }
  /** Colour Sort: it uncovers a square of `colour` that can then go home for good. */
  | { readonly code: 'uncovers'; readonly colour: number };

/** One game's own reasons. They come from the rules alone, so they need no search and no weights. */
export interface Reasons<State, Move> {
  fault(state: State, played: Move, best: Move): Fault | undefined;
  merit(state: State, move: Move): Merit | undefined;
}
