import type { GameCover } from '../../core/definition.ts';
import { layout } from './layout.ts';
import './style.css';

const columns = [[0, 0, 1, 3], [1, 1, 4], [2, 2, 2, 2], [3, 3, 0], [4, 4, 1, 0], [3], [4]];

export const cover: GameCover = {
  id: 'colour-sort',
  title: 'Colour Sort',
  tagline: 'Bring every square home in few moves.',
  isPuzzle: true,
  look: ({ value }) => ({ className: `square colour-${value}`, text: '' }),
  sample: { layout: layout({ height: 4, homes: [0, 1, 2, 3, 4], columns }), columns },
};
