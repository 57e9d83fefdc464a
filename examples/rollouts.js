// A player for the arena, for any game with points: tiletrio arena random rollouts.js --games 10
// It tries each move in copies of the position, whose futures are not the game's, and plays on at random.
import { createEnv } from '@tiletrio/engine/env';

const ROLLOUTS = 20;

/** @type {import('@tiletrio/solvers/arena').Player} */
export default function rollouts(state, { game, options, random }) {
  const env = createEnv(game, options).copyOf(state);

  /** @param {number} action */
  function pointsAfter(action) {
    let points = 0;
    for (let round = 0; round < ROLLOUTS; round++) {
      const copy = env.copy(random());
      points += copy.step(action).reward;
      while (!copy.current.terminated) points += copy.step(Math.floor(random() * env.actions.length)).reward;
    }
    return points;
  }

  const values = Array.from(env.current.mask, (isLegal, action) => (isLegal ? pointsAfter(action) : -Infinity));
  return env.actions[values.indexOf(Math.max(...values))];
}
