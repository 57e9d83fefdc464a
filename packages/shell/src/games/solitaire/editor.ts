import { solitaire, type SolitaireState } from '@tiletrio/engine/solitaire';
import { paintColumn, piecesInColumns, powersOfTwo, type Editor } from '../../play/editor.ts';

/** The engine's column for the two cards in hand: the current one in row 0, and the next in row 1. */
const HAND = -1;

export const editor: Editor<SolitaireState> = {
  optionsOf: (state) => ({
    position: solitaire.formatPosition(state),
    height: state.height,
    discards: state.discardsLeft,
    target: state.target,
  }),
  fields: ({ height, discardsLeft, columns }) => [
    { name: 'height', value: height, least: Math.max(5, ...columns.map((cards) => cards.length)), most: 12 },
    { name: 'discards', value: discardsLeft, least: 0, most: 9 },
  ],
  brushes: ({ target }) => powersOfTwo(Math.min(target / 2, 131072)),
  spots: (_draft, layout) => [
    ...layout.columns.map((box, column) => ({ column, box })),
    ...[0, 1].map((row) => {
      const corner = layout.place({ column: HAND, row });
      return { column: HAND, row, box: { ...corner, width: 1, height: layout.height - corner.y } };
    }),
  ],
  pieces: ({ columns, current, next }) => [
    ...piecesInColumns(columns),
    { value: current, column: HAND, row: 0 },
    { value: next, column: HAND, row: 1 },
  ],
  paint(draft, { column, row }, value) {
    if (column !== HAND) return { ...draft, columns: paintColumn(draft, column, value) };
    return { ...draft, [row === 0 ? 'current' : 'next']: value ?? 2 };
  },
  clear: (draft) => ({ ...draft, columns: draft.columns.map(() => []) }),
  gap: () => undefined,
};
