import { expect, test } from 'vitest';
import { createDevice } from '../../testing/device.ts';

const HOUR = 3_600_000;

async function figuresOf(tab) {
  const dialog = await tab.dialog('Statistics');
  const { figures } = dialog.view.get();
  dialog.close.run();
  return Object.fromEntries(figures.map(({ label, value }) => [label, value]));
}

test('a result counts once, through undo, redo and a reload', async () => {
  const device = createDevice();
  const tab = await device.open('#/2048');
  tab.play();
  const unassisted = tab.session().state.score;
  tab.press('u', 'r', 'u', 'u', 'u');
  tab.play(Infinity, 1);
  const again = await device.open('#/2048');
  again.press('u', 'r');
  expect(await figuresOf(again)).toMatchObject({
    Played: '1',
    Won: '0',
    'Without assists': unassisted.toLocaleString('en'),
  });
});

test('a streak follows the player’s calendar, across the end of daylight saving, and ends after a missed day', async () => {
  const device = createDevice({}, new Date(2027, 3, 2, 23, 30).getTime());
  const finishDaily = async () => {
    const tab = await device.open('#/solitaire/daily');
    tab.play();
    return tab;
  };
  const seeds = [];
  for (let day = 0; day < 4; day++) {
    seeds.push((await finishDaily()).session().options.seed);
    device.wait(24 * HOUR);
  }
  expect(seeds).toEqual(['daily-2027-04-02', 'daily-2027-04-03', 'daily-2027-04-04', 'daily-2027-04-05']);
  const tab = await device.open('#/solitaire');
  expect((await figuresOf(tab))['Daily streak']).toBe('4');
  device.wait(24 * HOUR);
  expect((await figuresOf(tab))['Daily streak']).toBe('0');
});

test('a daily that was tried through a link first is not a first attempt', async () => {
  const tab = await createDevice().open('#/2048?seed=daily-2027-01-10');
  tab.play(1);
  await tab.go('#/2048/daily');
  tab.play();
  expect(await tab.until(() => tab.sheet().note)).toBe('Unranked: only the first attempt at a daily counts.');
});

test('an auto-played game sets no best and no streak', async () => {
  const device = createDevice();
  const tab = await device.open('#/colour-sort/daily');
  tab.press('p');
  await tab.until(() => (device.wait(1000), tab.sheet()));
  expect(tab.sheet().outcome).toBe('won');
  expect(tab.figure('Moves')).toBe(tab.figure('Par'));
  expect(tab.figure('Best')).toBe('–');
  expect((await figuresOf(tab))['Daily streak']).toBe('0');
});

test.each(['id', 'slot'])('nor does it set one when played on from its replay, opened by %s', async (source) => {
  const device = createDevice();
  const tab = await device.open('#/colour-sort/level-1');
  tab.press('p');
  await tab.until(() => (device.wait(1000), tab.sheet()));
  const lastMove = tab.session().moveAt(tab.session().length - 1);
  await tab.go(`#/replay?${source}=${encodeURIComponent(tab.facts()[source])}`);
  tab.press('End', 'ArrowLeft');
  tab
    .screen()
    .toolbar.get()
    .actions.find(({ label }) => label === 'Play on from here')
    .run();
  await tab.until(() => tab.screen().kind === 'play');
  tab.board().play(lastMove);
  expect(tab.sheet().outcome).toBe('won');
  expect(tab.figure('Best')).toBe('–');
});

test('only the last 50 games keep their replay, and all keep their result', async () => {
  const device = createDevice();
  const tab = await device.open('#/2048/3x3');
  for (let game = 0; game < 53; game++) {
    tab.play();
    device.wait(1000);
    tab.press('n');
  }
  expect([...device.items.keys()].filter((key) => key.includes(':replay:'))).toHaveLength(50);
  expect((await figuresOf(tab)).Played).toBe('53');
});

test('nor is a daily that was opened, rehearsed through a link and then begun', async () => {
  const tab = await createDevice().open('#/2048/daily');
  await tab.go('#/2048?seed=daily-2027-01-10');
  tab.play(1);
  await tab.go('#/2048/daily');
  expect(tab.facts().firstAttempt).toBe(false);
});

test('points made after a win count, though the game is left unfinished', async () => {
  const tab = await createDevice().open('#/2048?seed=a&target=8');
  tab.play(60);
  const { score, won, over } = tab.session().state;
  expect([won, over]).toEqual([true, false]);
  tab.press('n');
  expect(JSON.parse(await tab.exportData()).results).toMatchObject([{ score, won: true }]);
});
