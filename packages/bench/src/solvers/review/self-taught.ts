/*
 * A strong player of classic Solitaire that shares nothing with the advisor. Rules of thumb win too few games to count
 * as strong, so this one learns, in a few seconds, one number for each state of a column.
 *
 * A column is a number: how many of its cards are buried for good, times `BURIED`, plus the sum of the others.
 */
import type { SolitairePlayer } from './players-solitaire.ts';
import { createRandom } from './random.ts';

const BURIED = 4096;
const TARGET = 2048;
const HEIGHT = 8;
const CARDS = [2, 4, 8, 16, 32, 64];
/** The log-odds of a sure win. */
const SURE = 30;

/** The cards that are not buried all differ, so each is one bit of their sum. */
const cardCounts = Uint8Array.from({ length: BURIED }, (_, sum) => sum.toString(2).replaceAll('0', '').length);

/** The column with `card` laid on it, or -1 if it is full. */
function lay(column: number, card: number): number {
  const sum = column % BURIED;
  const top = sum & -sum;
  const length = (column - sum) / BURIED + cardCounts[sum]!;
  if (length === HEIGHT && top !== card) return -1;
  return sum > 0 && top < card ? length * BURIED + card : column + card;
}

const toChance = (odds: number) => 1 / (1 + Math.exp(-odds));

/** Learns by TD(0) from this many games against itself. */
export function teachSolitairePlayer(games: number): SolitairePlayer {
  const weights = new Float32Array((HEIGHT + 1) * BURIED);
  const table = new Int32Array(4);
  const odds = () => weights[table[0]!]! + weights[table[1]!]! + weights[table[2]!]! + weights[table[3]!]!;

  /** What `worth` makes of the table with `card` on this column. */
  function worthAfter(column: number, card: number, worth: () => number): number {
    const before = table[column]!;
    const after = lay(before, card);
    if (after < 0) return -Infinity;
    table[column] = after;
    const value = after & TARGET ? SURE : worth();
    table[column] = before;
    return value;
  }

  function bestWorth(card: number, worth: () => number): number {
    let best = -SURE;
    for (let column = 0; column < 4; column++) best = Math.max(best, worthAfter(column, card, worth));
    return best;
  }

  /** The best column, or -1 if all are full. */
  function choose(current: number, next: number, worth: () => number): number {
    let [choice, best] = [-1, -Infinity];
    const withNext = () => bestWorth(next, worth);
    for (let column = 0; column < 4; column++) {
      const value = worthAfter(column, current, withNext);
      if (value > best) [choice, best] = [column, value];
    }
    return choice;
  }

  const random = createRandom('self-taught');
  const previous = new Int32Array(4);
  for (let game = 0; game < games; game++) {
    const rate = game < 0.7 * games ? 0.3 : 0.08;
    table.fill(0);
    for (let current = 2, next = 2, largest = 8, over = false; !over;) {
      const column = choose(current, next, odds);
      const chanceBefore = toChance(odds());
      previous.set(table);
      let chance = 0;
      over = column < 0;
      if (!over) {
        const laid = (table[column] = lay(table[column]!, current));
        over = (laid & TARGET) !== 0;
        // Each move survived counts a little, since a beginner never wins.
        chance = over ? 1 : 0.002 + 0.998 * toChance(odds());
        largest = Math.max(largest, Math.min(64, laid % BURIED));
      }
      for (const entry of previous) weights[entry]! += rate * (chance - chanceBefore);
      [current, next] = [next, CARDS[random(31 - Math.clz32(largest))]!];
    }
  }

  const chanceWithUnseenCard = () => CARDS.reduce((sum, card) => sum + toChance(bestWorth(card, odds)), 0);
  return ({ columns, current, next }) => {
    table.set(columns.map((cards) => cards.reduce(lay, 0)));
    return { column: choose(current, next, chanceWithUnseenCard) };
  };
}
