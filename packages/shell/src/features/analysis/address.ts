import type { GameState } from '@tiletrio/engine/core';
import { addressOf } from '../../base/routes.ts';
import { editors } from '../../games/editors.ts';
import type { GameSummary } from '../../play/definition.ts';

/** The analysis board at a position. The seed stays behind, so the board cannot tell what a game will draw next. */
export const analysisAddress = ({ id }: GameSummary, state: GameState): string =>
  addressOf(`analyse/${id}`, editors[id].optionsOf(state));
