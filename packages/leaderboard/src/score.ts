import type { GameState } from '@tiletrio/engine';

/** What a game is ranked by: its points, or its move count if it has none. */
export const scoreOf = (state: GameState): number => state.score ?? state.moveCount;
