export { runArena } from './arena.ts';
export type { ArenaFigures, ArenaOptions, ArenaPlayer, ArenaResult, Estimate, Player, PlayerContext } from './types.ts';
