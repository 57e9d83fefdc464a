import { expect, test } from 'vitest';
import { createRng, randomInt } from '../rng.ts';
import { colourSort } from './game.ts';

const SEEDS = [...Array(150).keys()];

/** Above the settled squares, one in another's column has to move once, and one in its own column twice. */
function leastMoves(columns) {
  return columns
    .flatMap((squares, home) => {
      const settled = squares.findIndex((colour) => colour !== home);
      return settled < 0 ? [] : squares.slice(settled).map((colour) => (colour === home ? 2 : 1));
    })
    .reduce((sum, moves) => sum + moves, 0);
}

/** Squares of one colour on each other move together cheaply, so fewer changes of colour make an easier board. */
const colourChanges = (columns) =>
  columns.flatMap((squares) => squares.slice(1).filter((colour, row) => colour !== squares[row])).length;

function shuffle(seed, colours, height) {
  const pool = Array.from({ length: colours * height }, (_, index) => index % colours);
  let draw = { rng: createRng(seed) };
  const take = () => pool.splice((draw = randomInt(draw.rng, pool.length)).value, 1)[0];
  return Array.from({ length: colours }, () => Array.from({ length: height }, take));
}

test.each([
  [5, 4],
  [7, 6],
  [3, 3],
  [3, 6],
])('%i colours by %i is within a tenth of a uniform shuffle', (colours, height) => {
  const dealt = SEEDS.map((seed) => colourSort.start({ seed, colours, height }).columns);
  const shuffled = SEEDS.map((seed) => shuffle(seed, colours, height));
  for (const measure of [leastMoves, colourChanges]) {
    const total = (boards) => boards.reduce((sum, board) => sum + measure(board), 0);
    expect(Math.abs(total(dealt) / total(shuffled) - 1)).toBeLessThan(0.1);
  }
});

test('on the smallest board every deal is unsolved, has empty helpers and can be solved', () => {
  const options = { colours: 3, height: 3, helpers: 1 };
  const solved = colourSort.start({ seed: '', position: 'PPPP/BBBB/YYYY/#' });
  const reached = new Map([[colourSort.formatPosition(solved), solved]]);
  for (const found of reached.values()) {
    // Every move can be reversed, so what can be reached from the solved board can be solved.
    const state = { ...found, over: false };
    for (const move of colourSort.legalMoves(state)) {
      const next = colourSort.play(state, move).state;
      const position = colourSort.formatPosition(next);
      if (!reached.has(position)) reached.set(position, next);
    }
  }
  // One shuffle in 1,680 is the solved board, so this many seeds also try the guard against it.
  for (let seed = 0; seed < 4000; seed++) {
    const state = colourSort.start({ seed, ...options });
    expect([state.won, state.columns[3], reached.has(colourSort.formatPosition(state))]).toEqual([false, [], true]);
  }
});
