import type { Tutorial } from '../../play/definition.ts';

export const tutorial: Tutorial = {
  options: { position: '. . . ./. 4 . 8/. . . ./. 2 . 2', target: 16 },
  moves: ['L', 'D', 'R'],
  firstMode: 'classic',
};
