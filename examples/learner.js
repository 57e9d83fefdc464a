// Learns 2048 from nothing, by temporal differences on afterstates: node learner.js 120
// The argument is the seconds of processor time to train for. It then plays new seeds without learning.
import { game2048 } from '@tiletrio/engine/2048';
import { createEnv } from '@tiletrio/engine/env';

const RATE = 0.004;
/** Groups of cells, in each of the board's eight turns and mirror images. Every filling of a group has a weight. */
const SHAPES = [
  [0, 1, 2, 3, 4],
  [4, 5, 6, 7, 8],
  [0, 1, 2, 4, 5],
  [4, 5, 6, 8, 9],
];
const TABLE = 16 ** 5;

/** @param {number} cell @param {number} symmetry */
function turn(cell, symmetry) {
  const row = (cell >> 2) ^ (symmetry & 1 ? 3 : 0);
  const column = (cell & 3) ^ (symmetry & 2 ? 3 : 0);
  return symmetry & 4 ? column * 4 + row : row * 4 + column;
}

const cells = Uint8Array.from(
  SHAPES.flatMap((shape) => [0, 1, 2, 3, 4, 5, 6, 7].flatMap((symmetry) => shape.map((cell) => turn(cell, symmetry)))),
);
const weights = new Float32Array(SHAPES.length * TABLE);

/** The points still to come from a board. `change` is added to each of its weights first. @param {Int32Array} board */
function valueOf(board, change = 0) {
  let value = 0;
  for (let group = 0; group < SHAPES.length * 8; group++) {
    let index = group >> 3;
    for (let at = group * 5; at < group * 5 + 5; at++) index = (index << 4) | ((board[cells[at] ?? 0] ?? 0) & 15);
    value += weights[index] = (weights[index] ?? 0) + change;
  }
  return value;
}

const env = createEnv(game2048);
const previous = new Int32Array(16);

/** Plays one game, and says whether it reached 2048. @param {string} seed @param {boolean} learns */
function play(seed, learns) {
  env.reset(seed);
  for (let first = true; ; first = false) {
    let best = -1;
    let bestValue = 0;
    for (let action = 0; action < 4; action++) {
      const after = env.afterstate(action);
      if (!after) continue;
      const value = after.reward + valueOf(after.observation);
      if (best < 0 || value > bestValue) [best, bestValue] = [action, value];
    }
    // The last afterstate was worth what the best move from here is, or nothing if there is no move.
    if (learns && !first) valueOf(previous, RATE * (bestValue - valueOf(previous)));
    if (best < 0) return env.state.won;
    previous.set(env.afterstate(best)?.observation ?? []);
    env.step(best);
  }
}

const seconds = Number(process.argv[2] ?? 120);
if (!(seconds >= 0)) throw new Error(`The argument is a number of seconds, not ${process.argv[2]}.`);
let wins = 0;
for (let game = 1; process.cpuUsage().user < seconds * 1e6; game++) {
  wins += Number(play(`training ${game}`, true));
  if (game % 1000 > 0) continue;
  console.error(`${game} games: ${wins} of the last 1000 reached 2048`);
  wins = 0;
}

const scores = [];
wins = 0;
for (let game = 0; game < 200; game++) {
  wins += Number(play(`test ${game}`, false));
  scores.push(env.state.score);
}
const mean = Math.round(scores.reduce((sum, score) => sum + score) / scores.length);
console.log(`Reached 2048 in ${wins} of ${scores.length} new games, with a mean score of ${mean}.`);
