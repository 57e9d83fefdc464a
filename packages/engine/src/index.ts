export { game2048, type Move2048, type Options2048, type State2048 } from './2048/index.ts';
export {
  CLASSIC_POSITION,
  colourSort,
  type ColourSortMove,
  type ColourSortOptions,
  type ColourSortState,
} from './colour-sort/index.ts';
export * from './core.ts';
export { games, gamesById, loadReplay, type LoadOptions } from './games.ts';
export { solitaire, type SolitaireMove, type SolitaireOptions, type SolitaireState } from './solitaire/index.ts';
