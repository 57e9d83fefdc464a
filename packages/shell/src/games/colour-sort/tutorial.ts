import type { Tutorial } from '../../play/definition.ts';

export const tutorial: Tutorial = {
  options: { position: 'PPPB/BBBP/YYYY/#/#' },
  moves: ['1>4', '2>1', '4>2'],
  firstMode: 'level-1',
};
