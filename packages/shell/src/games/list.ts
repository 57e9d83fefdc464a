import type { GameCover, GameDefinition } from '../core/definition.ts';

interface GameLoader {
  cover(): Promise<{ cover: GameCover }>;
  game(): Promise<{ definition: GameDefinition }>;
}

/** Every game, in the picker's order. The picker loads the covers; a game's rules load when it is opened. */
export const gameLoaders = new Map<string, GameLoader>([
  ['2048', { cover: () => import('./2048/cover.ts'), game: () => import('./2048/definition.ts') }],
  ['colour-sort', { cover: () => import('./colour-sort/cover.ts'), game: () => import('./colour-sort/definition.ts') }],
  ['solitaire', { cover: () => import('./solitaire/cover.ts'), game: () => import('./solitaire/definition.ts') }],
]);

export const loadCovers = (): Promise<GameCover[]> =>
  Promise.all(Array.from(gameLoaders.values(), async (load) => (await load.cover()).cover));

export const loadGames = (): Promise<GameDefinition[]> =>
  Promise.all(Array.from(gameLoaders.values(), async (load) => (await load.game()).definition));
