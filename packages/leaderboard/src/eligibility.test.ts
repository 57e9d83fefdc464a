import { expect, test } from 'vitest';
import { eligibility } from './eligibility.ts';

const NOW = Date.parse('2027-01-31T12:00:00Z');
const fair = { origin: 'dealt', assisted: false, firstAttempt: true, won: false, over: true, score: 40 };
const classic = { ...fair, game: '2048', options: { seed: 'a', size: 4, target: 2048 } };
const puzzle = {
  ...fair,
  won: true,
  game: 'colour-sort',
  options: { seed: 'daily-2027-01-31', colours: 5, height: 4, helpers: 2 },
};
const withSeed = (attempt, seed) => ({ ...attempt, options: { ...attempt.options, seed } });

test.for([
  ['a lost game of 2048', classic, '2048-classic'],
  ['a win that could go on', { ...classic, won: true, over: false }, '2048-classic'],
  ['a later attempt at Classic', { ...classic, firstAttempt: false }, '2048-classic'],
  ['a solution of 1,000 moves', { ...puzzle, score: 1000 }, 'colour-sort-daily-2027-01-31'],
])('%s is ranked', ([, attempt, board]) => {
  expect(eligibility(attempt, NOW)).toEqual({ ranked: true, board });
});

test.for([
  ['assisted', { ...classic, assisted: true }],
  ['practice', { ...classic, origin: 'practice' }],
  ['no-board', withSeed(puzzle, 'a')],
  ['not-first-attempt', { ...puzzle, firstAttempt: false }],
  ['unfinished', { ...classic, over: false }],
  ['lost', { ...puzzle, won: false }],
  ['too-many-moves', { ...puzzle, score: 1001 }],
  ['closed', withSeed(classic, 'daily-2027-01-28')],
  ['closed', withSeed(classic, 'daily-2027-02-02')],
])('unranked: %s', ([reason, attempt]) => {
  expect(eligibility(attempt, NOW)).toEqual({ ranked: false, reason });
});
