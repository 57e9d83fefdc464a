import type { Game, GameOptions, GameState } from './types.ts';

/**
 * The options that differ from those of a game with the same seed and nothing else set. A standard game has none.
 *
 * @example
 * changedOptions(session.game, session.options); // { size: 5 }
 */
export function changedOptions<Options extends GameOptions>(
  game: Pick<Game<GameState, unknown, Options>, 'parseOptions'>,
  options: Options,
): Partial<Options> {
  const plain = game.parseOptions({ seed: options.seed });
  const defaults = new Map<string, unknown>(Object.entries(plain.ok ? plain.options : { seed: options.seed }));
  const changed = Object.entries(options).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults.get(name)),
  );
  return Object.fromEntries(changed) as Partial<Options>;
}
