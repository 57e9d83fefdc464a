// What an import makes of two devices' stars, days, ratings, settings and names.
import { expect, test } from 'vitest';
import { addDays } from '../../base/days.ts';
import { createDevice } from '../../testing/device.ts';
import { exchange, newDevice, releasedWith } from '../../testing/transfer.ts';
import { dayScore } from '../clubs/own-results.ts';
import { createToday, UNTRIED } from '../puzzles/today.ts';
import { trainingRecord } from '../puzzles/training.ts';

test('a level keeps the stars that it showed on either device', async () => {
  const level = (figures) => ({ 'level-1': figures });
  const [older, hinted] = [{ any: 4 }, { any: 3, stars: 1 }];
  for (const [own, imported] of [
    [older, hinted],
    [hinted, older],
  ]) {
    const tab = await createDevice({
      'tiletrio:bests:colour-sort': JSON.stringify({ format: 1, bests: level(own) }),
    }).open('#/');
    await tab.importData(releasedWith({ bests: { 'colour-sort': level(imported) } }));
    expect(tab.shell.bests.of('colour-sort')).toEqual(level({ any: 3, stars: 2 }));
  }
});

test('a day solved on time on one device, and later as practice on the other, is kept in either direction', async () => {
  const solve = (tab, day) => {
    for (const { id } of tab.shell.games.all) createToday(tab.shell).note(day, id, { outcome: 'solved' });
  };
  const device = newDevice(6);
  const onTime = await device.open('#/');
  for (let day = 0; day < 5; day++) {
    if (day > 0) device.wait(86_400_000);
    solve(onTime, addDays('2027-01-06', day));
  }
  const late = await newDevice(10).open('#/');
  solve(late, '2027-01-09');
  await exchange(onTime, late);
  expect([onTime, late].map((tab) => tab.streak())).toEqual([5, 5]);
});

test('a day whose puzzles were shared out between two devices is kept, and stays kept when there is a fourth game', async () => {
  const [phone, laptop] = [await newDevice().open('#/'), await newDevice().open('#/')];
  for (const [index, { id }] of phone.shell.games.all.entries())
    createToday((index === 0 ? phone : laptop).shell).note('2027-01-11', id, { outcome: 'solved' });
  await exchange(phone, laptop);
  const today = createToday({ ...phone.shell, games: { all: [...phone.shell.games.all, { id: 'fourth' }] } });
  expect([today.streak().days, today.result('2027-01-11')]).toMatchObject([1, { kept: true, state: 'begun' }]);
});

test('a day that was won keeps a heart, whatever another device spent on it meanwhile', async () => {
  const [phone, laptop] = [await newDevice().open('#/'), await newDevice().open('#/')];
  for (const { id } of phone.shell.games.all)
    createToday(phone.shell).note('2027-01-11', id, { failures: ['a'], outcome: 'solved' });
  createToday(laptop.shell).note('2027-01-11', '2048', { failures: ['b', 'c'] });
  await exchange(phone, laptop);
  for (const { shell } of [phone, laptop])
    expect(createToday(shell).result('2027-01-11')).toMatchObject({ state: 'solved', hearts: 1, kept: true });
});

test('a day of 0.2.0 stays kept, but is not solved if an answer was shown, and is sent to no club', async () => {
  const tab = await newDevice().open('#/');
  const ids = tab.shell.games.all.map(({ id }) => id);
  const ended = (outcome) => Object.fromEntries(ids.map((id) => [id, { mistakes: 2, outcome }]));
  const days = { '2027-01-09': ended('solved'), '2027-01-10': ended('revealed') };
  await tab.importData(releasedWith({ records: { 'today:2027-01': { days } } }));
  expect(Object.keys(days).map(createToday(tab.shell).result)).toMatchObject([
    { state: 'solved', kept: true },
    { state: 'lost', kept: true },
  ]);
  expect(Object.keys(days).map((day) => dayScore(tab.shell.facts, ids, day))).toEqual([undefined, undefined]);
});

test('two devices’ ratings become one, from the attempts of both', async () => {
  async function train(day, outcomes) {
    const tab = await newDevice(day).open('#/');
    for (const [index, [puzzle, outcome]] of outcomes.entries()) {
      const progress = { ...UNTRIED, outcome };
      tab.shell.facts.save({
        kind: 'attempt',
        id: `2048:${day}-${index}`,
        at: day + index,
        puzzle,
        puzzleRating: 1000,
        progress,
      });
    }
    return { tab, record: () => trainingRecord(tab.shell.facts, '2048') };
  }
  const [here, there] = [
    await train(10, [['a', 'solved']]),
    await train(11, [
      ['a', 'given-up'],
      ['b', 'given-up'],
    ]),
  ];
  expect([here.record().rating, there.record().rating]).toEqual([1032, 939]);
  await exchange(here.tab, there.tab);
  // Elo, by hand: 1000 + 32 - 35 - 32.
  for (const { record } of [here, there])
    expect(record()).toMatchObject({ rating: 965, solved: 1, rated: ['a', 'a', 'b'] });
});

test('ratings that 0.2.0 kept only as totals weigh by their puzzles, and an earlier export of one changes nothing', async () => {
  const total = (rating, rated, solved) => ({ format: 1, rating, rated, solved });
  const tab = await createDevice({ 'tiletrio:training:2048': JSON.stringify(total(936, ['a', 'b'], 0)) }).open(
    '#/puzzles/2048',
  );
  const ratingAfter = async (other) => {
    await tab.importData(releasedWith({ records: { 'training:2048': other } }));
    return tab.page().training.get().rating;
  };
  expect([await ratingAfter(total(968, ['a'], 0)), await ratingAfter(total(1032, ['a'], 1))]).toEqual([936, 968]);
});

test('a setting that was switched off and on again stays on, against a file that has it off', async () => {
  const device = newDevice();
  const tab = await device.open('#/');
  tab.shell.settings.change({ showsClock: false });
  const off = await tab.exportData();
  tab.shell.settings.change({ showsClock: true });
  for (const file of [off, releasedWith({ settings: { showsClock: false } })]) {
    expect((await tab.importData(file)).phase).toBe('done');
    expect(tab.shell.settings.get().showsClock).toBe(true);
  }
});

test('the keys of both devices’ names are kept, and one’s own name', async () => {
  const stored = (name) => ({
    'tiletrio:player': JSON.stringify({ format: 1, name }),
    'tiletrio:name-keys': JSON.stringify({ format: 1, keys: [{ key: name.repeat(8), names: [name] }] }),
  });
  const tab = await createDevice(stored('ada')).open('#/');
  await tab.importData(
    releasedWith({ name: 'bob', records: { 'name-keys': JSON.parse(stored('bob')['tiletrio:name-keys']) } }),
  );
  expect(tab.shell.settings.get().name).toBe('ada');
  expect(tab.shell.facts.all('key').map(({ names }) => names)).toEqual([['ada'], ['bob']]);
});
