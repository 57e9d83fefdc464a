import type { Tutorial } from '../../play/definition.ts';

export const tutorial: Tutorial = {
  options: { position: '16 8/4/./. | 2 4', upcoming: '8', height: 5, target: 32 },
  moves: ['3', '2', '1'],
  firstMode: 'classic',
};
