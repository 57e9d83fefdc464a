import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { addDays } from '../../base/days.ts';
import { puzzleOfDay } from './schedule.ts';

const GAMES = ['2048', 'colour-sort', 'solitaire'];

const daysOf = (game, first, length) =>
  Promise.all(Array.from({ length }, (_, day) => puzzleOfDay(game, addDays(first, day))));

test.each([
  ['2025-12-29', ['d6d8879f', '2afb18c9', '12908a2d']],
  ['2026-07-15', ['e8f0caf1', '44500527', '2205ca02']],
  ['2026-12-28', ['c0872cdf', 'e048807a', '7a5fdd01']],
  ['2026-12-31', ['ffe97bdd', '7b7668a0', 'd93b7c09']],
  ['2027-01-03', ['f1833389', '2cbd5238', '198359c0']],
])('%s keeps the puzzles that 0.2.0 gave it', async (day, ids) => {
  expect(await Promise.all(GAMES.map(async (game) => (await puzzleOfDay(game, day)).id))).toEqual(ids);
});

test('the days of two years keep the puzzles that 0.3.0 gave them', async () => {
  const text = JSON.stringify(await Promise.all(GAMES.map((game) => daysOf(game, '2027-01-04', 728))));
  expect(createHash('sha256').update(text).digest('hex').slice(0, 16)).toMatchInlineSnapshot(`"cba5aff3e450cf6e"`);
});

test('the goal varies through the week, which begins with a short Colour Sort', async () => {
  const [tiles, sort, cards] = await Promise.all(GAMES.map((game) => daysOf(game, '2027-01-04', 7)));
  expect(tiles.map(({ goal }) => goal).join(' ')).toBe('win win survive win survive survive win');
  expect(cards.map(({ goal }) => goal).join(' ')).toBe('win survive win survive win survive win');
  expect(sort.map(({ moves }) => moves <= 5)).toEqual([true, false, false, false, false, false, false]);
});

test.each(GAMES)('each goal in %s gets harder through the week, and no puzzle repeats in a year', async (game) => {
  const days = await daysOf(game, '2027-01-04', 364);
  expect(new Set(days.map(({ id }) => id)).size).toBe(364);
  for (let monday = 0; monday < 364; monday += 7) {
    for (const kind of ['win', 'survive']) {
      // Monday's Colour Sort is rated among its own set.
      const week = days.slice(monday + Number(game === 'colour-sort'), monday + 7);
      const ratings = week.flatMap(({ goal, rating }) => (goal === kind ? rating : []));
      expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
    }
  }
});
