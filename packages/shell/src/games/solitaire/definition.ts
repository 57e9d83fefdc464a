import { solitaire, type SolitaireMove, type SolitaireState } from '@tiletrio/engine/solitaire';
import type { ColumnControls, GameDefinition } from '../../core/definition.ts';
import { plural } from '../../core/format.ts';
import { narrateMerges } from '../../core/numbers.ts';
import { cover } from './cover.ts';
import { HAND, isOnHand, layout, markMove } from './layout.ts';

const currentCard = (state: SolitaireState) =>
  solitaire.pieces(state).find(({ column, row }) => column === HAND && row === 0);

const columns: ColumnControls<SolitaireState, SolitaireMove> = {
  inHand: currentCard,
  grab: (state, _column, point, board) => (point && board && isOnHand(point, board) ? currentCard(state) : undefined),
  moveTo: (_card, column) => ({ column }),
  describe(state, column) {
    const cards = state.columns[column] ?? [];
    const contents = cards.length > 0 ? `${cards.length} of ${state.height} cards, ends in ${cards.at(-1)}` : 'empty';
    return { label: `Column ${column + 1}: ${contents}`, className: cards.length === state.height ? 'full' : '' };
  },
};

export const definition: GameDefinition<SolitaireState, SolitaireMove> = {
  ...cover,
  game: solitaire,
  modes: [
    { id: 'classic', label: 'Classic', detail: 'Eight cards a column', options: {} },
    { id: 'relaxed', label: 'Relaxed', detail: 'Ten cards, three discards', options: { height: 10, discards: 3 } },
  ],
  hasAdvisor: true,
  lessons: [
    {
      text: 'Drag the card onto a column, or tap the column.',
      options: { height: 5, position: '8 4 2/16/./. | 2 4' },
      move: { column: 0 },
    },
    {
      text: 'Equal cards at the end of a column join. A chain of them scores 2x, 3x and more.',
      options: { height: 5, position: '16/16/./. | 4 8' },
    },
    {
      text: 'A column that reaches the dotted line takes only a matching card. Make 2048 to win, before all four jam.',
      options: { height: 5, position: '64 2 16 4 8/1024 512/128 32/16 | 8 2' },
    },
  ],
  shortcuts: [
    { keys: '1 to 4', effect: 'Lay the card on a column' },
    { keys: 'X', effect: 'Discard, in Relaxed' },
  ],

  layout,
  markMove,

  columns,
  letterMove: (letter) => (letter === 'x' ? 'discard' : undefined),
  extraMoves: ({ discardsLeft }) =>
    discardsLeft > 0 ? [{ label: `Discard ${discardsLeft}`, icon: 'discard', move: 'discard' }] : [],

  read: (state) => [
    ...Array.from({ length: state.height }, (_, row) => state.columns.map((cards) => String(cards[row] ?? 'empty'))),
    [
      `current card ${state.current}`,
      `next card ${state.next}`,
      plural(state.discardsLeft, 'discard'),
      `target ${state.target}`,
    ],
  ],
  nameMove: (move) => (move === 'discard' ? 'discard the card' : `lay it on column ${move.column + 1}`),
  narrate: (move, events, { score, current, next }) =>
    `${move === 'discard' ? 'Discarded' : `Laid on column ${move.column + 1}`}. ${narrateMerges(events, ', then ')}` +
    `Score ${score}. Current card ${current}, next ${next}.`,
  ending: ({ won, target, score }) =>
    won
      ? { title: `You made ${target}!`, detail: `A win with ${plural(score, 'point')}.` }
      : { title: 'No room left', detail: `No column takes this card. Game over with ${plural(score, 'point')}.` },
};
