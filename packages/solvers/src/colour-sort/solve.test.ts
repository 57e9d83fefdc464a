import { readFileSync } from 'node:fs';
import { CLASSIC_POSITION, colourSort } from '@tiletrio/engine';
import { describe, expect, test } from 'vitest';
import { createAdvisor, solveColourSort } from '../index.ts';
import { advisorPolicy, playGame, randomStates } from '../testing/play.ts';
import { createClearingBound } from './bound.ts';
import { toPuzzle } from './puzzle.ts';
import { attemptsFor, solvePuzzle } from './solve.ts';

const at = (position, options = {}) => colourSort.start({ seed: 'test', position, ...options });
const after = (state, move) => colourSort.play(state, move).state;
const wins = (state, moves) => moves.reduce(after, state).won;
const boundOf = (state) => createClearingBound(toPuzzle(state)).measure(toPuzzle(state).columns);

/** Shuffled to the bottom, with one helper: the hardest kind of board there is. */
const TIGHT = 'PCGOBRY/BRPYCGO/YGOCPBR/GBYRGOC/ROCPYPB/OYRBOCG/CPBGRYP/#';

/** Every board and its true distance, by breadth-first search outwards from the solved one through the engine. */
function allDistances(solved) {
  const open = (state) => ({ ...state, over: false });
  const found = new Map([[solved, { state: at(solved), distance: 0 }]]);
  for (const { state, distance } of found.values()) {
    for (const move of colourSort.legalMoves(open(state))) {
      const next = after(open(state), move);
      const key = colourSort.formatPosition(next);
      if (!found.has(key)) found.set(key, { state: next, distance: distance + 1 });
    }
  }
  return found;
}

describe.each([
  ['PPPP/BBBB/YYYY/#', 7],
  ['YYYY/CCCC/PPPP/#/#', 23],
])('against breadth-first search from %s', (solved, stride) => {
  const distances = allDistances(solved);
  const boards = [...distances.values()];
  const sample = (every) => boards.filter((_, index) => index % every === 0);

  test('the bound never overestimates, and is 0 only when solved', () => {
    expect(boards.length).toBeGreaterThan(9000);
    expect(boards.filter(({ state, distance }) => boundOf(state) > distance)).toEqual([]);
    expect(boards.filter(({ state }) => boundOf(state) === 0)).toHaveLength(1);
  });

  test('solutions are shortest ones', () => {
    for (const { state, distance } of sample(stride)) {
      const { moves, optimal } = solveColourSort(state);
      expect([moves.length, optimal, wins(state, moves)]).toEqual([distance, true, true]);
    }
  });

  test("a move's value is minus the moves that it takes to finish", async () => {
    const advisor = await createAdvisor('colour-sort');
    for (const { state } of sample(stride * 41)) {
      for (const { move, value } of advisor.rank(state)) {
        expect(value).toBe(-1 - distances.get(colourSort.formatPosition(after(state, move))).distance);
      }
    }
  });
});

test('the bound after a move is the bound of the board that it leaves, and within one of the last', () => {
  for (const [colours, height, helpers] of [
    [3, 6, 1],
    [5, 4, 2],
    [7, 6, 2],
  ]) {
    for (const state of randomStates(colourSort, { seed: 'bound', colours, height, helpers }, 60)) {
      const puzzle = toPuzzle(state);
      const bound = createClearingBound(puzzle);
      const before = bound.measure(puzzle.columns);
      const moves = colourSort.legalMoves(state);
      const bounds = moves.map(({ from, to }) => bound.after(from, to));
      expect(bounds).toEqual(moves.map((move) => boundOf(after(state, move))));
      expect(bounds.filter((value) => Math.abs(value - before) > 1)).toEqual([]);
    }
  }
});

test('the classic board has par 28', () => {
  const { moves, optimal } = solveColourSort(at(CLASSIC_POSITION));
  expect([moves.length, optimal, wins(at(CLASSIC_POSITION), moves)]).toEqual([28, true, true]);
});

test('default deals are proven', () => {
  for (let seed = 0; seed < 100; seed++) {
    const state = colourSort.start({ seed: String(seed) });
    const { moves, optimal } = solveColourSort(state);
    expect([optimal, wins(state, moves)]).toEqual([true, true]);
  }
});

test('a solved board needs no moves', () => {
  expect(solveColourSort(at('PPPP/BBBB/YYYY/#'))).toEqual({ ok: true, moves: [], optimal: true });
});

test('the move limit is ignored, even once it has ended the game', () => {
  const lost = after(at(CLASSIC_POSITION, { moveLimit: 1 }), { from: 4, to: 5 });
  expect(lost.over).toBe(true);
  expect(solveColourSort(lost).moves).toHaveLength(27);
});

test('a board past the budget gets a solution that is marked as not proven', () => {
  const { moves, optimal } = solveColourSort(at(TIGHT));
  expect([optimal, wins(at(TIGHT), moves)]).toEqual([false, true]);
});

test('running out of budget is not called unsolvable', () => {
  const puzzle = toPuzzle(at(TIGHT));
  const starved = attemptsFor(puzzle).map((attempt) => ({ ...attempt, boards: 10 }));
  expect(solvePuzzle(puzzle, starved).error.code).toBe('budget');
});

test('each unproven attempt, asked again after its first move, finds a solution one shorter', () => {
  const wide = colourSort.start({ seed: 'wide', colours: 7, height: 6, helpers: 2 });
  for (const [start, index] of [
    [wide, 1],
    [wide, 2],
    [at(TIGHT), 2],
  ]) {
    const solve = (state) => solvePuzzle(toPuzzle(state), [attemptsFor(toPuzzle(state))[index]]).moves;
    let state = start;
    for (let moves = solve(state); moves.length > 0;) {
      state = after(state, moves[0]);
      const rest = solve(state);
      expect(rest).toHaveLength(moves.length - 1);
      moves = rest;
    }
    expect(state.won).toBe(true);
  }
});

test('the last attempt alone solves every kind of board, also from the middle of a game', () => {
  for (let seed = 0; seed < 80; seed++) {
    const anySize = { colours: 3 + (seed % 5), height: 3 + (seed % 4), helpers: seed < 20 ? 1 : 2 };
    const size = seed < 40 ? anySize : { colours: 7, height: 6, helpers: 1 };
    const state = randomStates(colourSort, { seed, ...size }, 100).at(-1);
    const { moves } = solvePuzzle(toPuzzle(state), attemptsFor(toPuzzle(state)).slice(-1));
    expect(wins(state, moves)).toBe(true);
  }
});

test('following the hints wins the classic board in par', async () => {
  const policy = advisorPolicy(await createAdvisor('colour-sort'));
  const { state } = playGame(colourSort, { seed: 'hints', position: CLASSIC_POSITION }, policy, 100);
  expect([state.won, state.moveCount]).toEqual([true, 28]);
});

test('the 120 levels differ, rise in par through each chapter, and have proven pars within their limits', () => {
  const read = (name) =>
    JSON.parse(readFileSync(new URL(`../../../shell/src/games/colour-sort/${name}.json`, import.meta.url), 'utf8'));
  const levels = read('levels');
  expect(new Set(levels.map(({ position }) => position)).size).toBe(120);
  for (const { position, par, moveLimit = Infinity } of levels) {
    const { moves, optimal } = solveColourSort(at(position));
    expect([moves.length, optimal, wins(at(position), moves), par <= moveLimit]).toEqual([par, true, true, true]);
  }
  const chapters = read('chapters').map(({ first, last }) => levels.slice(first - 1, last));
  expect(chapters.flat()).toEqual(levels);
  for (const chapter of chapters) expect(chapter).toEqual(chapter.toSorted((a, b) => a.par - b.par));
});
