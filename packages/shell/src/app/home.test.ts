import { describe, expect, test } from 'vitest';
import { createDevice } from '../testing/device.ts';
import { gameStatus, playGame } from './home.ts';

describe('the home page', () => {
  test('offers the game in progress when the daily played since is finished', async () => {
    const tab = await createDevice().open('#/2048');
    tab.play(10);
    const scoreSoFar = tab.page().score.get();
    await tab.go('#/2048/daily');
    tab.play();
    expect(gameStatus(tab.shell, '2048').get()).toMatchObject({ address: '#/2048/classic', scoreSoFar });
  });

  test('never opens a finished game', async () => {
    const tab = await createDevice().open('#/2048/3x3');
    tab.play();
    await tab.go('#/');
    await playGame(tab.shell, tab.shell.games.find('2048'));
    expect([tab.facts().mode, tab.session().length]).toEqual(['3x3', 0]);
  });
});
