import type { GameCover } from '../../core/definition.ts';
import { numberLook } from '../../core/numbers.ts';
import { layout } from './layout.ts';
import './style.css';

export const cover: GameCover = {
  id: '2048',
  title: '2048',
  tagline: 'Slide the tiles and join the twins.',
  isPuzzle: false,
  look: ({ value }) => numberLook(value, 'tile'),
  sample: {
    layout: layout({ size: 4 }),
    columns: [
      [null, 4, 8, 2048],
      [null, null, 16, 512],
      [2, null, 32, 128],
      [null, 2, 4, 64],
    ],
  },
};
