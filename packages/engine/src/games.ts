import { game2048 } from './2048/game.ts';
import { colourSort } from './colour-sort/game.ts';
import { describe, fail, type Result } from './errors.ts';
import { playEnvelope, readEnvelope } from './replay.ts';
import type { Session } from './session.ts';
import { solitaire } from './solitaire/game.ts';
import type { Game } from './types.ts';

const gamesById = {
  '2048': game2048,
  'colour-sort': colourSort,
  solitaire,
};

/** The id of a game that comes with the engine. */
export type GameId = keyof typeof gamesById;

/** Every game by its id, for code that treats them alike. */
export const games: Readonly<Record<GameId, Game>> = gamesById;

/**
 * Plays a replay of any game, or its JSON text, and checks every move. The session's cursor is at the end.
 * Never throws.
 *
 * @example
 * const loaded = loadReplay(text);
 * console.log(loaded.ok ? loaded.session.state.score : loaded.error.message);
 */
export function loadReplay(replay: unknown): Result<{ session: Session }> {
  const envelope = readEnvelope(replay);
  if (!envelope.ok) return envelope;
  const game = Object.values(games).find(({ id }) => id === envelope.gameId);
  if (game !== undefined) return playEnvelope(game, envelope);
  const known = Object.keys(games).join(', ');
  return fail('unknown-game', `there is no game ${describe(envelope.gameId)}; the games are ${known}`);
}
