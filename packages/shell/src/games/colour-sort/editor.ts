import { colourSort, type ColourSortState } from '@tiletrio/engine/colour-sort';
import { paintColumn, piecesInColumns, type Editor } from '../../play/editor.ts';

const squaresLeft = ({ columns, height }: ColourSortState, colour: number) =>
  height - columns.flat().filter((other) => other === colour).length;

export const editor: Editor<ColourSortState> = {
  optionsOf: (state) => ({ position: colourSort.formatPosition(state) }),
  fields: ({ homes, height, columns }) => [
    { name: 'colours', value: homes.length, least: 3, most: 7 },
    { name: 'height', value: height, least: 3, most: 6 },
    { name: 'helpers', value: columns.length - homes.length, least: 1, most: 2 },
  ],
  brushes: (draft) => draft.homes.map((value) => ({ value, left: squaresLeft(draft, value) })),
  spots: (_draft, layout) => layout.columns.map((box, column) => ({ column, box })),
  pieces: ({ columns }) => piecesInColumns(columns),
  paint: (draft, { column }, colour) =>
    colour !== undefined && squaresLeft(draft, colour) === 0
      ? draft
      : { ...draft, columns: paintColumn(draft, column, colour) },
  clear: (draft) => ({ ...draft, columns: draft.columns.map(() => []) }),
  gap(draft) {
    const { homes, columns } = draft;
    if (columns.slice(homes.length).some((squares) => new Set(squares).size > 1)) return 'mixedHelper';
    return homes.some((colour) => squaresLeft(draft, colour) > 0) ? 'squaresLeft' : undefined;
  },
};
