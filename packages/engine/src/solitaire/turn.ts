import { withTop, type Columns } from '../columns.ts';
import type { Rng } from '../rng.ts';
import type { GameEvent } from '../types.ts';
import type { FullState, SolitaireMove } from './types.ts';

export const HAND_COLUMN = -1;

/** The table once the current card has gone, before the hand advances. */
export type Table = Pick<FullState, 'columns' | 'ids' | 'score' | 'discardsLeft' | 'lastId' | 'largest'>;

export function takes(cards: readonly number[], height: number, card: number): boolean {
  return cards.length < height || cards[cards.length - 1] === card;
}

export function isStuck(columns: Columns, height: number, current: number, discardsLeft: number): boolean {
  return discardsLeft === 0 && !columns.some((cards) => takes(cards, height, current));
}

/** How many cards can be drawn: the powers of two from 2 up to the largest laid, but at least to 8 and at most to 64. */
export function deckSize({ largest }: Table): number {
  return 31 - Math.clz32(Math.min(Math.max(largest, 8), 64));
}

export const cardOfDeck = (index: number): number => 2 << index;

/** Lays or discards the current card, and adds what happens to `events`. The move must be legal. */
export function useCurrentCard(state: FullState, move: SolitaireMove, events: GameEvent[]): Table {
  let { score, lastId, currentId: id, current: value } = state;
  if (move === 'discard') {
    events.push({ type: 'removed', id });
    const { columns, ids, largest } = state;
    return { columns, ids, score, discardsLeft: state.discardsLeft - 1, lastId, largest };
  }

  const { column } = move;
  const cards = state.columns[column]!;
  const cardIds = state.ids[column]!;
  let row = cards.length;
  events.push({ type: 'moved', id, column, row });
  for (let chain = 1; row > 0 && cards[row - 1] === value; chain++) {
    row--;
    const from = [cardIds[row]!, id] as const;
    id = ++lastId;
    value *= 2;
    const points = value * chain;
    score += points;
    events.push({ type: 'merged', id, value, column, row, from, points, chain });
  }

  const columns = state.columns.slice();
  const ids = state.ids.slice();
  columns[column] = withTop(cards, row, value);
  ids[column] = withTop(cardIds, row, id);
  return { columns, ids, score, discardsLeft: state.discardsLeft, lastId, largest: Math.max(state.largest, value) };
}

/** Ends a move: the next card becomes current, `drawn` follows it, and only then is the game judged. */
export function advanceHand(before: FullState, table: Table, drawn: number, rng: Rng): FullState {
  const { height, target, next: current } = before;
  const { columns, ids, score, discardsLeft, largest } = table;
  const won = largest >= target;
  return {
    height,
    target,
    score,
    moveCount: before.moveCount + 1,
    won,
    over: won || isStuck(columns, height, current, discardsLeft),
    columns,
    current,
    next: drawn,
    discardsLeft,
    ids,
    largest,
    currentId: before.lastId,
    lastId: table.lastId + 1,
    rng,
  };
}
