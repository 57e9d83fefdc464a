import type { GameId } from '@tiletrio/engine';
import { checkGameId } from '../check-input.ts';
import type { OptionsOf, Prover, Puzzle, PuzzleTheme } from './types.ts';

/** A puzzle as it is stored, with its themes joined by spaces, and its options but for the seed. */
export type PuzzleRow = readonly [id: string, rating: number, moves: number, themes: string, options: object];

interface Source {
  readonly data: () => Promise<{ json: string }>;
  readonly prover: () => Promise<{ prover: Prover }>;
}

const sources: Record<GameId, Source> = {
  '2048': { data: () => import('./data/puzzles-2048.ts'), prover: () => import('./prover-2048.ts') },
  'colour-sort': {
    data: () => import('./data/puzzles-colour-sort.ts'),
    prover: () => import('./prover-colour-sort.ts'),
  },
  solitaire: { data: () => import('./data/puzzles-solitaire.ts'), prover: () => import('./prover-solitaire.ts') },
};

export function sourceOf(id: GameId): Source {
  checkGameId(id);
  return sources[id];
}

/**
 * Loads one game's puzzles, easiest first. Rejects with an `EngineError` for an unknown id.
 *
 * @example
 * const [easiest] = await loadPuzzles('2048');
 * const state = game2048.start(easiest.options);
 */
export function loadPuzzles<Id extends GameId>(id: Id): Promise<Puzzle<OptionsOf<Id>>[]>;
export async function loadPuzzles(gameId: GameId): Promise<Puzzle[]> {
  const { json } = await sourceOf(gameId).data();
  return (JSON.parse(json) as PuzzleRow[]).map(([id, rating, moves, themes, options]) => ({
    id,
    options: { seed: 'puzzle', ...options },
    moves,
    themes: themes.split(' ') as PuzzleTheme[],
    rating,
  }));
}
