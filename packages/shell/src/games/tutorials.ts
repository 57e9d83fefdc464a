import type { GameId } from '@tiletrio/engine/core';
import type { Tutorial } from '../play/definition.ts';
import { tutorial as tutorial2048 } from './2048/tutorial.ts';
import { tutorial as colourSort } from './colour-sort/tutorial.ts';
import { tutorial as solitaire } from './solitaire/tutorial.ts';

/** Apart from the main list, because only a newcomer loads them. */
export const tutorials: Record<GameId, Tutorial> = { '2048': tutorial2048, 'colour-sort': colourSort, solitaire };
