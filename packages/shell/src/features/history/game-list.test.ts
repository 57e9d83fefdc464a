import { expect, test } from 'vitest';
import { createDevice } from '../../testing/device.ts';
import { filterGames, filterIn } from './game-list.ts';

test('the list is newest first, or by score when its address says so', async () => {
  const device = createDevice();
  const tab = await device.open('#/2048/5x5');
  for (const moves of [10, 60, 30]) {
    tab.press('n');
    tab.play(moves);
    device.wait(5000);
  }
  const all = await tab.games();
  const movesBy = (query) => filterGames(all, filterIn(tab.shell.games, query)).map(({ moves }) => moves);
  expect([movesBy({}), movesBy({ order: 'score' })]).toEqual([
    [30, 60, 10],
    [60, 30, 10],
  ]);
});
