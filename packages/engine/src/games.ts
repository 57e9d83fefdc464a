import { game2048 } from './2048/game.ts';
import { colourSort } from './colour-sort/game.ts';
import { describe, fail, type Result } from './errors.ts';
import { playEnvelope, readEnvelope } from './replay.ts';
import type { Session } from './session.ts';
import { solitaire } from './solitaire/game.ts';
import { changedOptions } from './standard.ts';
import type { Game, GameOptions, GameState, OptionsInput } from './types.ts';

/** Every game by its id, each with its own types. */
export const gamesById = {
  '2048': game2048,
  'colour-sort': colourSort,
  solitaire,
};

/** The id of a game that comes with the engine. */
export type GameId = keyof typeof gamesById;

/** Any game, whose `start` also takes one game's own options, and then gives that game's state. */
interface ListedGame<State extends GameState, Options> extends Game {
  start(options: GameOptions | OptionsInput): GameState;
  // Generic, so that any `Game` can still be assigned to a variable of this type.
  start<Own extends State = State>(options: OptionsInput<Options>): Own;
}

type Listed<Of> = Of extends Game<infer State, infer _Move, infer Options> ? ListedGame<State, Options> : never;

/** Every game by its id, for code that treats them alike. */
export const games = gamesById as { readonly [Id in GameId]: Listed<(typeof gamesById)[Id]> };

/** The options of {@link loadReplay}. */
export interface LoadOptions<Code extends string = never> {
  /** Refuses, with `bad-option`, a game that starts from a position or has any option that is not the default. */
  readonly standard?: boolean | undefined;
  /** Games of your own, which are tried before the engine's. */
  readonly games?: readonly Game<GameState, unknown, GameOptions, Code>[] | undefined;
}

/**
 * Plays a replay of any game, or its JSON text, and checks every move. The session's cursor is at the end.
 * Never throws. A replay chooses its own start, so ask for `standard` before you trust its score.
 *
 * @example
 * const loaded = loadReplay(text, { standard: true });
 * console.log(loaded.ok ? loaded.session.state.score : loaded.error.message);
 */
export function loadReplay<Code extends string = never>(
  replay: unknown,
  options: LoadOptions<Code> | undefined,
): Result<{ session: Session<GameState, unknown, GameOptions, Code> }, Code>;
/** Plays a replay of any of the engine's games, or its JSON text, from whatever start it names. Never throws. */
export function loadReplay(replay: unknown): Result<{ session: Session }>;
export function loadReplay(replay: unknown, { standard, games: own = [] }: LoadOptions<string> = {}) {
  const envelope = readEnvelope(replay);
  if (!envelope.ok) return envelope;
  const known = [...own, ...Object.values<Game>(games)];
  const game = known.find(({ id }) => id.toLowerCase() === envelope.gameId);
  if (game === undefined) {
    const ids = known.map(({ id }) => id).join(', ');
    return fail('unknown-game', `there is no game ${describe(envelope.gameId)}; the games are ${ids}`);
  }
  if (standard) {
    const parsed = game.parseOptions(envelope.options);
    const changed = parsed.ok ? Object.keys(changedOptions(game, parsed.options)) : [];
    if (changed.length > 0) return fail('bad-option', `this is not a standard game: it sets ${changed.join(', ')}`);
  }
  return playEnvelope(game, envelope);
}
