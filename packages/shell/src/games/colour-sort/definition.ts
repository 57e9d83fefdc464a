import { colourSort, type ColourSortMove, type ColourSortState } from '@tiletrio/engine/colour-sort';
import type { ColumnControls, GameDefinition } from '../../core/definition.ts';
import { capitalise, plural } from '../../core/format.ts';
import { cover } from './cover.ts';
import { layout, markMove } from './layout.ts';
import { modes, setup } from './modes.ts';

const COLOURS = ['purple', 'blue', 'yellow', 'green', 'red', 'orange', 'cyan'];

const nameOf = (colour: number | undefined): string => COLOURS[colour ?? -1] ?? 'empty';

function purposeOf({ homes, columns }: ColourSortState, column: number): string {
  if (column < homes.length) return `${nameOf(homes[column])} home`;
  const bound = columns[column]?.[0];
  return bound === undefined ? 'free helper' : `helper for ${nameOf(bound)}`;
}

const columns: ColumnControls<ColourSortState, ColourSortMove> = {
  grab: (state, column) =>
    colourSort
      .pieces(state)
      .find((piece) => piece.column === column && piece.row + 1 === state.columns[column]?.length),
  moveTo: (piece, to) => ({ from: piece.column, to }),
  describe(state, column) {
    const squares = state.columns[column] ?? [];
    const home = state.homes[column];
    const isSorted = squares.length === state.height && squares.every((colour) => colour === home);
    const contents = squares.length > 0 ? `from the top ${squares.toReversed().map(nameOf).join(', ')}` : 'empty';
    return {
      label: `Column ${column + 1}, ${purposeOf(state, column)}: ${contents}`,
      className: isSorted ? 'sorted' : home === undefined && squares.length > 0 ? `bound colour-${squares[0]}` : '',
    };
  },
};

export const definition: GameDefinition<ColourSortState, ColourSortMove> = {
  ...cover,
  game: colourSort,
  modes,
  setup,
  hasAdvisor: true,
  lessons: [
    {
      text: 'Tap a column and then another, or drag, to move its top square. A home column takes any colour.',
      options: { position: 'PPB/BBP/YYYY/#P/#B' },
      move: { from: 0, to: 1 },
    },
    {
      text: 'The grey columns are helpers. Each holds one colour at a time.',
      options: { position: 'PPB/BBP/YYPB/#YY/#' },
      move: { from: 2, to: 4 },
    },
    {
      text: 'Stack each colour on its own base, with the helpers empty, to win. Par is the fewest moves that can do it.',
      options: { position: 'PPPP/BBBB/YYYY/#/#' },
    },
  ],
  shortcuts: [
    { keys: '1 to 9', effect: 'Pick from a column, then drop on one' },
    { keys: 'Esc', effect: 'Put the square back' },
  ],

  layout,
  markMove,
  columns,

  moveLimit: (state) => state.moveLimit,
  read: (state) => [
    ...Array.from({ length: state.height }, (_, depth) =>
      state.columns.map((squares) => nameOf(squares[state.height - 1 - depth])),
    ),
    state.columns.map((_, column) => purposeOf(state, column)),
  ],
  nameMove: ({ from, to }) => `move from column ${from + 1} to ${to + 1}`,
  narrate: ({ from, to }, _events, after) =>
    `${capitalise(nameOf(after.columns[to]?.at(-1)))} from column ${from + 1} to ${to + 1}. ${plural(after.moveCount, 'move')}.`,
  ending: ({ won, moveCount }) =>
    won
      ? { title: 'Sorted!', detail: `You won in ${plural(moveCount, 'move')}.` }
      : { title: 'Out of moves', detail: `The limit was ${plural(moveCount, 'move')}.` },
};
