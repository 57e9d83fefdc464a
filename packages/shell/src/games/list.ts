import type { GameDefinition } from '../core/definition.ts';

/** Every game, in the picker's order. Each loads when it is first needed. */
export const gameLoaders: ReadonlyMap<string, () => Promise<{ definition: GameDefinition }>> = new Map<
  string,
  () => Promise<{ definition: GameDefinition }>
>([
  ['2048', () => import('./2048/definition.ts')],
  ['colour-sort', () => import('./colour-sort/definition.ts')],
  ['solitaire', () => import('./solitaire/definition.ts')],
]);

export const loadGames = (): Promise<GameDefinition[]> =>
  Promise.all(Array.from(gameLoaders.values(), async (load) => (await load()).definition));
