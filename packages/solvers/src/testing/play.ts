import { createRng, createSession, randomInt } from '@tiletrio/engine';

/** A policy that picks among the legal moves at random. */
export function randomPolicy(game, seed) {
  let rng = createRng(seed);
  return (state) => {
    const moves = game.legalMoves(state);
    const drawn = randomInt(rng, moves.length);
    rng = drawn.rng;
    return moves[drawn.value];
  };
}

export const advisorPolicy = (advisor) => (state) => advisor.rank(state)[0].move;

/** Plays until the game is over or `limit` moves are made, and returns the session. */
export function playGame(game, options, policy, limit = Infinity) {
  const session = createSession(game, options);
  while (!session.state.over && session.cursor < limit) {
    const played = session.play(policy(session.state));
    if (!played.ok) throw new Error(played.error.message);
  }
  return session;
}

/** Every state of a random game, the last included. */
export function randomStates(game, options, limit) {
  const session = playGame(game, options, randomPolicy(game, options.seed), limit);
  return Array.from({ length: session.length + 1 }, (_, cursor) => (session.seek(cursor), session.state));
}
