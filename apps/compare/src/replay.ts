import { createRng, createSession, randomInt, type Game, type GameOptions, type Session } from '@tiletrio/engine/core';

/** A game of seeded random moves that puts off its end while it can. The same deal always gives the same one. */
export function inventGame(game: Game, options: GameOptions, length = 120): Session {
  const session = createSession(game, options);
  let rng = createRng(options.seed);
  while (session.length < length) {
    const legal = game.legalMoves(session.state);
    const safe = legal.filter((move) => game.outcomes(session.state, move).some(({ state }) => !state.over));
    const choices = safe.length > 0 ? safe : legal;
    if (choices.length === 0) break;
    const draw = randomInt(rng, choices.length);
    rng = draw.rng;
    session.play(choices[draw.value]);
  }
  return session;
}
