/* Players of Solitaire that share no code with the solvers. They never discard. */
import type { SolitaireMove, SolitaireState } from '@tiletrio/engine';
import type { Random } from './random.ts';

export type SolitairePlayer = (state: SolitaireState, random: Random) => SolitaireMove;

/** Each column's cards as ranks: 1 for a 2, 2 for a 4. */
type Columns = readonly (readonly number[])[];

const COLUMNS = [0, 1, 2, 3];

function lay(columns: Columns, column: number, card: number, height: number): Columns | undefined {
  const cards = columns[column]!;
  let keep = cards.length;
  if (keep === height && cards[keep - 1] !== card) return undefined;
  for (; cards[keep - 1] === card; keep--) card++;
  const laid = cards.slice(0, keep);
  laid.push(card);
  return columns.with(column, laid);
}

/** The legal move whose table `worth` likes best. */
function bestMove(state: SolitaireState, worth: (columns: Columns, column: number) => number): SolitaireMove {
  const columns = state.columns.map((cards) => cards.map(Math.log2));
  const values = COLUMNS.map((column) => {
    const after = lay(columns, column, Math.log2(state.current), state.height);
    return after ? worth(after, column) : -Infinity;
  });
  return { column: values.indexOf(Math.max(...values)) };
}

const largest = (columns: Columns) => Math.max(...columns.map((cards) => Math.max(0, ...cards)));
const deckSize = (columns: Columns) => Math.min(6, Math.max(3, largest(columns)));

const LOST = -1e4;

/** Keeps every column falling, by expectimax over the two cards in hand and `unseen` more. */
export function tidy(unseen: number): SolitairePlayer {
  return (state) => {
    const target = Math.log2(state.target);
    function withCard(columns: Columns, card: number, left: number): number {
      let best = LOST;
      for (const column of COLUMNS) {
        const after = lay(columns, column, card, state.height);
        if (after) best = Math.max(best, after[column]!.at(-1)! >= target ? -LOST : worth(after, left));
      }
      return best;
    }
    function worth(columns: Columns, left: number): number {
      let total = 0;
      if (left === 0) {
        for (const column of COLUMNS) total += orderWorth(columns[column]!);
        return total;
      }
      const deck = deckSize(columns);
      for (let card = 1; card <= deck; card++) total += withCard(columns, card, left - 1);
      return total / deck;
    }
    return bestMove(state, (after) =>
      largest(after) >= target ? Infinity : withCard(after, Math.log2(state.next), unseen),
    );
  };
}

/** Minus a toll for each card, a larger one for each card on a smaller, and a small one for each rank skipped. */
function orderWorth(cards: readonly number[]): number {
  let toll = cards.length;
  for (let at = 1; at < cards.length; at++) {
    const rise = cards[at]! - cards[at - 1]!;
    toll += rise > 0 ? 5 + rise : 0.4 * (-rise - 1);
  }
  return -toll;
}

/** Merges if it can, else takes the closest larger card, else an empty column, else the closest smaller card. */
function habitColumn(columns: Columns, card: number, height: number): number {
  let [best, least] = [-1, Infinity];
  for (const column of COLUMNS) {
    const top = columns[column]!.at(-1);
    if (top !== card && columns[column]!.length === height) continue;
    const dislike = top === undefined ? 4.5 : top >= card ? top - card : 20 + card - top;
    if (dislike < least) [best, least] = [column, dislike];
  }
  return best;
}

export const habit: SolitairePlayer = ({ columns, current, height }) => ({
  column: habitColumn(
    columns.map((cards) => cards.map(Math.log2)),
    Math.log2(current),
    height,
  ),
});

/** Takes the move after which games played by habit are tidiest, 12 cards on. Every move gets the same cards. */
export const solitaireMonteCarlo =
  (rollouts: number): SolitairePlayer =>
  (state, random) => {
    const deck = deckSize(state.columns.map((cards) => cards.map(Math.log2)));
    const deal = () => [Math.log2(state.next), ...Array.from({ length: 11 }, () => 1 + random(deck))];
    const deals = Array.from({ length: rollouts }, deal);
    function playOut(columns: Columns, cards: number[]): number {
      for (const card of cards) {
        const column = habitColumn(columns, card, state.height);
        if (column < 0) return -200;
        columns = lay(columns, column, card, state.height)!;
      }
      return columns.reduce((total, column) => total + orderWorth(column), 0);
    }
    return bestMove(state, (after) => deals.reduce((total, cards) => total + playOut(after, cards), 0));
  };

/** Fills the columns from the left. */
export const firstColumn: SolitairePlayer = (state) => bestMove(state, (_, column) => -column);
