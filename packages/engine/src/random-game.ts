import { createRng, randomInt } from './rng.ts';
import type { Game, GameState, OptionsInput } from './types.ts';

/** Each state of a game of random moves, which the seed decides, with the move made there. The last has none. */
export function* randomGame(
  game: Game,
  options: OptionsInput,
  maxMoves: number,
): Generator<{ state: GameState; legal: readonly unknown[]; move?: unknown }> {
  let rng = createRng(`moves ${options.seed}`);
  let state = game.start(options);
  for (let count = 0; ; count++) {
    const legal = game.legalMoves(state);
    if (legal.length === 0 || count === maxMoves) return yield { state, legal };
    const drawn = randomInt(rng, legal.length);
    rng = drawn.rng;
    const move = legal[drawn.value];
    yield { state, legal, move };
    const played = game.play(state, move);
    if (!played.ok) throw new Error(`play refuses ${game.formatMove(move)}, which legalMoves gives`);
    state = played.state;
  }
}
