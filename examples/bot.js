// An honest 2048 bot: node bot.js my-seed > game.json
// It searches with `outcomes`, which tells what may appear. Searching with `play` would peek at the real next tile.
import { createSession, game2048 } from '@tiletrio/engine/2048';

/** @typedef {import('@tiletrio/engine/2048').State2048} State */
/** @typedef {import('@tiletrio/engine/2048').Move2048} Move */

const DEPTH = 2;
/** A path that snakes away from the top left corner, along which the tiles should fall in value. */
const WEIGHTS = [15, 14, 13, 12, 8, 9, 10, 11, 7, 6, 5, 4, 0, 1, 2, 3].map((rank) => 1.6 ** rank);

/** @param {State} state @param {number} depth @returns {number} */
function valueOf(state, depth) {
  if (state.over) return 0;
  if (depth === 0) return state.cells.reduce((sum, value, cell) => sum + value * (WEIGHTS[cell] ?? 0), 0);
  return Math.max(...game2048.legalMoves(state).map((move) => expectedValue(state, move, depth)));
}

/** @param {State} state @param {Move} move @param {number} depth */
function expectedValue(state, move, depth) {
  const outcomes = game2048.outcomes(state, move);
  return outcomes.reduce((sum, outcome) => sum + outcome.probability * valueOf(outcome.state, depth - 1), 0);
}

const session = createSession(game2048, { seed: process.argv[2] ?? Date.now() });
while (!session.state.over) {
  const rated = game2048
    .legalMoves(session.state)
    .map((move) => ({ move, value: expectedValue(session.state, move, DEPTH) }));
  session.play(rated.reduce((best, other) => (other.value > best.value ? other : best)).move);
}

console.error(`Scored ${session.state.score}, with a largest tile of ${Math.max(...session.state.cells)}.`);
console.log(JSON.stringify(session.toReplay()));
