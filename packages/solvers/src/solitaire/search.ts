import { chanceOf, createFeatureWriter, FEATURES, TABLE_FEATURES } from './features.ts';
import { DISCARD, type Table } from './table.ts';

const MOVES = DISCARD + 1;
/** Room for one value for each rank that can be drawn. */
const RANKS = 8;
const MAX_DEPTH = 6;

/** A move is searched further only while its estimate is at least this share of the best move's. */
const WORTH_A_LOOK = 0.8;

/**
 * Expectimax. The player always knows the card after the one being laid, so a table has one value for each card that
 * may be laid on it, and these are worked out together.
 */
export function createSearch(table: Table, weights: Int16Array, unit: number) {
  const features = new Int32Array(FEATURES);
  const { writeTable, writeCard } = createFeatureWriter(table, features);
  /** By depth, then by move, then by the following card. */
  const values = new Float64Array(MAX_DEPTH * MOVES * RANKS);

  function sum(from: number, to: number): number {
    let total = 0;
    for (let at = from; at < to; at++) total += weights[features[at]!]!;
    return total;
  }

  function estimate(bound: number, at: number): void {
    writeTable();
    const base = sum(0, TABLE_FEATURES);
    const won = table.isWon();
    for (let card = 1; card <= bound; card++) {
      writeCard(card);
      values[at + card] = won ? 1 : table.isStuck(card) ? 0 : chanceOf(unit * (base + sum(TABLE_FEATURES, FEATURES)));
    }
  }

  function bestFor(following: number, level: number): number {
    let best = 0;
    for (let move = 0; move < MOVES; move++) best = Math.max(best, values[level + move * RANKS + following]!);
    return best;
  }

  /** The chance of a win with `card` to lay, before the card after it is drawn, looking `depth` moves further. */
  function chanceWith(card: number, depth: number): number {
    if (table.isWon()) return 1;
    const level = depth * MOVES * RANKS;
    const bound = table.drawBound();
    for (let move = 0; move < MOVES; move++) {
      const at = level + move * RANKS;
      if (table.allows(move, card)) {
        const memo = table.play(move, card);
        estimate(bound, at);
        table.undo(move, memo);
      } else for (let draw = 1; draw <= bound; draw++) values[at + draw] = 0;
    }
    if (depth > 0) deepen(card, bound, depth);
    let total = 0;
    for (let draw = 1; draw <= bound; draw++) total += bestFor(draw, level);
    return total / bound;
  }

  function deepen(card: number, bound: number, depth: number): void {
    const level = depth * MOVES * RANKS;
    for (let draw = 1; draw <= bound; draw++) {
      const least = WORTH_A_LOOK * bestFor(draw, level);
      for (let move = 0; move < MOVES; move++) {
        const at = level + move * RANKS + draw;
        if (values[at]! > least) {
          const memo = table.play(move, card);
          values[at] = chanceWith(draw, depth - 1);
          table.undo(move, memo);
        } else values[at] = 0;
      }
    }
  }

  /** The chance of a win after laying `current` by `move`, then `next`, then `depth` cards that are still unseen. */
  return (move: number, current: number, next: number, depth: number): number => {
    const memo = table.play(move, current);
    const chance = chanceWith(next, depth);
    table.undo(move, memo);
    return chance;
  };
}
