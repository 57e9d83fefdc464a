import type { GameId } from '@tiletrio/engine/core';
import type { Translate } from '../messages/section.ts';
import type { GameDefinition, GameSummary, Scoring } from '../play/definition.ts';

interface ListedGame extends GameSummary {
  load(): Promise<{ define(translate: Translate): Omit<GameDefinition, keyof GameSummary> }>;
}

const POINTS: Scoring = { unit: 'points', lowerIsBetter: false, hasClock: false, hasPar: false };
const MOVES: Scoring = { unit: 'moves', lowerIsBetter: true, hasClock: true, hasPar: true };

/** Every game, in the home page's order. A game's rules load when it is opened. */
const LISTED: readonly ListedGame[] = [
  { id: '2048', scoring: POINTS, load: () => import('./2048/definition.ts') },
  { id: 'colour-sort', scoring: MOVES, load: () => import('./colour-sort/definition.ts') },
  { id: 'solitaire', scoring: POINTS, load: () => import('./solitaire/definition.ts') },
];

export interface Games {
  readonly all: readonly GameSummary[];
  find(id: string | undefined): GameSummary | undefined;
  /** The definition, if it has been loaded. */
  loaded(id: string): GameDefinition | undefined;
  /** Always the same promise for one game, so that a component can wait on it. */
  load(id: GameId): Promise<GameDefinition>;
  loadAll(): Promise<GameDefinition[]>;
}

export function createGames(translate: Translate): Games {
  const loading = new Map<string, Promise<GameDefinition>>();
  const loaded = new Map<string, GameDefinition>();
  let everyGame: Promise<GameDefinition[]> | undefined;
  const find = (id: string | undefined) => LISTED.find((game) => game.id === id);

  async function define({ load, ...summary }: ListedGame): Promise<GameDefinition> {
    const definition = { ...summary, ...(await load()).define(translate) };
    loaded.set(summary.id, definition);
    return definition;
  }

  function load(id: GameId): Promise<GameDefinition> {
    if (!loading.has(id)) loading.set(id, define(find(id)!));
    return loading.get(id)!;
  }

  return {
    all: LISTED,
    find,
    loaded: (id) => loaded.get(id),
    load,
    loadAll: () => (everyGame ??= Promise.all(LISTED.map(({ id }) => load(id)))),
  };
}
