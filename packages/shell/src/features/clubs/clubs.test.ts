import { expect, test } from 'vitest';
import { createDevice } from '../../testing/device.ts';
import { bestGames } from './own-results.ts';
import { tablesOf } from './tables.ts';

const solved = (hearts, seconds) => ({ isSolved: true, hearts, seconds });

test('a week runs from Monday, and ranks by the hearts of solved days and then by time', () => {
  const days = {
    Ada: { '2027-01-03': solved(5, 10), '2027-01-04': solved(4, 200) },
    Bo: { '2027-01-04': solved(2, 50), '2027-01-09': solved(2, 50) },
    Cy: { '2027-01-05': { isSolved: false, hearts: 5, seconds: 1 }, '2027-01-10': null },
  };
  const members = Object.entries(days).map(([name, own]) => ({ name, days: own, bests: {} }));
  const { week, rows, today, playedToday, hidesToday } = tablesOf({ members }, ['2048'], '2027-01-10');
  expect([week[0], week[6]]).toEqual(['2027-01-04', '2027-01-10']);
  expect(rows.map(({ name, hearts }) => `${name} ${hearts}`)).toEqual(['Bo 4', 'Ada 4', 'Cy 0']);
  expect([today[0].name, playedToday, hidesToday]).toEqual(['Cy', 1, true]);
});

test('the best game is an unassisted Classic one, and is found again on a later visit', async () => {
  const device = createDevice();
  const tab = await device.open('#/2048?seed=a');
  tab.play();
  await tab.go('#/2048/classic');
  tab.play(2);
  tab.insist('u');
  tab.play();
  expect(await bestGames(tab.shell.facts)).toEqual([]);

  tab.press('n');
  tab.play();
  const { id } = tab.facts();
  await bestGames(tab.shell.facts);
  tab.press('n');
  await tab.saved();
  expect(await bestGames((await device.open('#/')).shell.facts)).toMatchObject([{ id }]);
});

test('a player who is in no club asks the server nothing', async () => {
  const device = createDevice();
  const asked = [];
  device.request = async (path) => (asked.push(path), new Response('', { status: 404 }));
  const tab = await device.open('#/2048?seed=a&size=3');
  tab.play();
  await tab.saved();
  await tab.go('#/');
  expect([asked.filter((path) => path.startsWith('clubs')), tab.page().clubs.get()]).toEqual([[], undefined]);
});
