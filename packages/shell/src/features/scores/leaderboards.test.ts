import { expect, test } from 'vitest';
import { createServer, deviceWith } from '../../testing/leaderboard.ts';
import { deviceRows } from './rows.ts';

test.each([
  ['2048/3x3', { board: { id: '3x3', shared: undefined }, who: 'device' }],
  ['2048/daily', { board: { shared: '2048-daily-2027-01-10' }, who: 'everyone' }],
  ['solitaire/classic', { board: { shared: 'solitaire-classic' }, who: 'everyone' }],
  ['colour-sort/classic', { board: { id: 'classic', shared: undefined }, who: 'device' }],
])('the leaderboards open on the board of %s, also from the home page afterwards', async (slot, shown) => {
  const tab = await deviceWith(createServer()).open(`#/${slot}`);
  tab.play(1);
  expect((await tab.dialog('scores')).shown.get()).toMatchObject(shown);
  await tab.go('#/');
  expect((await tab.dialog('scores')).shown.get()).toMatchObject(shown);
});

test('a game’s tab shows a ranking, though the mode last played has none', async () => {
  const tab = await deviceWith(createServer()).open('#/colour-sort/level-1');
  tab.play(1);
  const { board } = (await tab.dialog('scores', { game: 'colour-sort' })).shown.get();
  expect(board.id).toBe('classic');
});

test('the device’s list has its ten best by hand, the earlier of a tie first, and the game just played', () => {
  const game = (id, score, more?) => ({ id, result: { score, won: true, finishedAt: id.length, ...more } });
  const games = [
    game('own', 99),
    game('later', 20),
    game('auto', 1, { autoPlayed: true }),
    game('lost', 2, { won: false }),
  ];
  for (let index = 0; index < 11; index++) games.push(game(`g${index}`, 20 + index));
  const rows = deviceRows({ lowerIsBetter: true }, games, 'own');
  expect(rows.slice(0, 3).map(({ id }) => id)).toEqual(['g0', 'later', 'g1']);
  expect(rows.slice(9)).toMatchObject([{ rank: 10 }, { rank: 13, isOwn: true }]);
});
