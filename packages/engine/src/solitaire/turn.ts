import type { Rng } from '../rng.ts';
import type { GameEvent } from '../types.ts';
import type { FullState, SolitaireMove, SolitaireState } from './types.ts';

export const HAND_COLUMN = -1;

type Columns = SolitaireState['columns'];

/** The table once the current card has gone, before the hand advances. */
export interface Table {
  readonly columns: Columns;
  readonly ids: Columns;
  readonly score: number;
  readonly discardsLeft: number;
  readonly lastId: number;
  readonly largest: number;
}

export function takes(cards: readonly number[], height: number, card: number): boolean {
  return cards.length < height || cards[cards.length - 1] === card;
}

export function largestCard(columns: Columns): number {
  let largest = 0;
  for (const cards of columns) for (const card of cards) if (card > largest) largest = card;
  return largest;
}

export function isStuck(columns: Columns, height: number, current: number, discardsLeft: number): boolean {
  return discardsLeft === 0 && !columns.some((cards) => takes(cards, height, current));
}

/** The cards that can be drawn: from 2 up to the largest on the table, but at least to 8 and at most to 64. */
export function drawableCards({ largest }: Table): number[] {
  const cards = [2, 4, 8];
  for (let card = 16; card <= Math.min(largest, 64); card *= 2) cards.push(card);
  return cards;
}

/** Lays or discards the current card, and adds what happens to `events`. The move must be legal. */
export function useCurrentCard(state: FullState, move: SolitaireMove, events: GameEvent[]): Table {
  let { score, lastId, currentId: id, current: value } = state;
  if (move === 'discard') {
    events.push({ type: 'removed', id });
    const { columns, ids } = state;
    return { columns, ids, score, discardsLeft: state.discardsLeft - 1, lastId, largest: largestCard(columns) };
  }

  const { column } = move;
  const cards = state.columns[column]!.slice();
  const cardIds = state.ids[column]!.slice();
  events.push({ type: 'moved', id, column, row: cards.length });
  for (let chain = 1; cards.at(-1) === value; chain++) {
    cards.pop();
    const from = [cardIds.pop()!, id] as const;
    id = ++lastId;
    value *= 2;
    const points = value * chain;
    score += points;
    events.push({ type: 'merged', id, value, column, row: cards.length, from, points, chain });
  }
  cards.push(value);
  cardIds.push(id);

  const columns = state.columns.slice();
  const ids = state.ids.slice();
  columns[column] = cards;
  ids[column] = cardIds;
  return { columns, ids, score, discardsLeft: state.discardsLeft, lastId, largest: largestCard(columns) };
}

/** Ends a move: the next card becomes current, `drawn` follows it, and only then is the game judged. */
export function advanceHand(before: FullState, table: Table, drawn: number, rng: Rng): FullState {
  const { height, target, next: current } = before;
  const { columns, ids, score, discardsLeft } = table;
  const won = table.largest >= target;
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
    currentId: before.lastId,
    lastId: table.lastId + 1,
    rng,
  };
}
