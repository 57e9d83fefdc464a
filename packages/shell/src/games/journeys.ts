import type { GameId } from '@tiletrio/engine/core';
import type { Journey } from '../play/definition.ts';
import { journey as colourSort } from './colour-sort/journey.ts';

/** The games that have levels. Apart from the main list, because only the screens that show a path need them. */
export const journeys: ReadonlyMap<GameId, Journey> = new Map([['colour-sort', colourSort]]);
