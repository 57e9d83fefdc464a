import { createSession } from '@tiletrio/engine/core';
import { createBoard } from '../board.ts';
import { createView as view2048 } from '../games/2048/index.ts';
import { createView as colourSort } from '../games/colour-sort/index.ts';
import { createView as solitaire } from '../games/solitaire/index.ts';

export const views = { '2048': view2048(), 'colour-sort': colourSort(), solitaire: solitaire() };

export const boardOf = (id, options, boardOptions = {}) =>
  createBoard(views[id], createSession(views[id].game, { seed: 'test', ...options }), boardOptions);
