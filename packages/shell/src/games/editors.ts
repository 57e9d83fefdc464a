import type { GameId } from '@tiletrio/engine/core';
import type { Editor } from '../play/editor.ts';
import { editor as game2048 } from './2048/editor.ts';
import { editor as colourSort } from './colour-sort/editor.ts';
import { editor as solitaire } from './solitaire/editor.ts';

/** How each game's positions are set up on the analysis board. */
export const editors: Readonly<Record<GameId, Editor>> = { '2048': game2048, 'colour-sort': colourSort, solitaire };
