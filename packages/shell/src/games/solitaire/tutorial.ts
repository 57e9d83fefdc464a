import type { Tutorial } from '../../play/definition.ts';

export const tutorial: Tutorial = {
  options: { position: '64 32/16/./. | 2 16', upcoming: '32', height: 5, target: 128 },
  moves: ['3', '2', '1'],
  firstMode: 'classic',
};
