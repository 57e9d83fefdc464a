import type { GameCover } from '../../core/definition.ts';
import { numberLook } from '../../core/numbers.ts';
import { HAND, layout } from './layout.ts';
import './style.css';

const columns = [
  [256, 64, 16],
  [1024, 128, 32, 8],
  [512, 4],
  [64, 8, 2],
];

export const cover: GameCover = {
  id: 'solitaire',
  title: '2048 Solitaire',
  tagline: 'Lay the cards and set off a chain.',
  isPuzzle: false,
  look: ({ value, column, row }) =>
    numberLook(value, column !== HAND ? 'card' : row === 0 ? 'card current' : 'card next'),
  sample: {
    layout: layout({ height: 5, columns }),
    columns: { ...Object.fromEntries(columns.entries()), [HAND]: [8, 32] },
  },
};
