import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createDevice } from '../../testing/device.ts';
import { finishGames, keysOf, waiting } from '../../testing/history.ts';

const DAY = 86_400_000;
const BIG = '#/2048/8x8';

const released = JSON.parse(
  readFileSync(new URL('../../../fixtures/0.1.0/browser-storage.json', import.meta.url), 'utf8'),
);
const RELEASED_AT = 1_798_181_300_000;

describe.each([true, false])('with a database: %s', (hasDatabase) => {
  function newDevice(...from) {
    const device = createDevice(...from);
    device.disk.hasDatabase = hasDatabase;
    return device;
  }

  test('the first release’s streak and attempts carry on', async () => {
    const tab = await newDevice(released, RELEASED_AT).open('#/');
    await tab.games();
    expect(tab.shell.dailies.streak('solitaire')).toBe(1);
    expect(tab.shell.dailies.isRehearsed('solitaire', '2026-12-25', 'another')).toBe(true);
  });

  test('a continuation that the first release shelved under the same id is not lost', async () => {
    const save = JSON.parse(released['tiletrio:save:2048/classic']);
    const earlier = { ...save, length: 2, cursor: 2, tail: 'L D' };
    const stored = {
      'tiletrio:save:2048/classic': JSON.stringify(earlier),
      'tiletrio:shelf:later': JSON.stringify({ ...save, movesId: 'later' }),
    };
    const tab = await newDevice(stored, RELEASED_AT).open('#/2048/classic');
    tab.press('n');
    expect((await tab.games()).map(({ moves }) => moves)).toEqual([2, 50]);
  });
});

test('games move by themselves, a moment after they are replaced', async () => {
  const device = createDevice();
  const tab = await device.open('#/2048/3x3');
  const [{ id }] = finishGames(device, tab, 1);
  device.wait(1000);
  await tab.until(() => waiting(device).length === 0);
  expect(Object.keys((await device.disk.dump()).games)).toEqual([id]);
});

test('an upgrade that is cut short at any point, or made by two tabs at once, ends with the same games', async () => {
  const whole = await (await createDevice(released, RELEASED_AT).open('#/')).games();
  expect(whole).toHaveLength(9);

  for (let writes = 0; writes < 4; writes++) {
    const device = createDevice(released, RELEASED_AT);
    device.disk.writesLeft = writes;
    expect(await (await device.open('#/')).games()).toEqual(whole);
    expect((await device.disk.dump()).games).toEqual({});
    device.disk.writesLeft = Infinity;
    const tabs = [await device.open('#/'), await device.open('#/')];
    await Promise.all(tabs.map((tab) => tab.games()));
    // As if the tab had closed between the commit and the removal.
    for (const [key, text] of Object.entries(released).slice(writes * 5)) device.items.set(key, text);
    expect(await (await device.open('#/')).games()).toEqual(whole);
    expect([keysOf(device, 'shelf'), device.logged]).toEqual([[], []]);
  }
});

test('a game that an old tab brings back while it is being moved keeps its moves', async () => {
  const device = createDevice();
  const tab = await device.open(BIG);
  tab.play(300);
  const saved = device.items.get('tiletrio:save:2048/8x8');
  tab.press('n');
  await tab.go('#/');
  const { archive } = await tab.shell.history.collection();
  const { update } = archive;
  archive.update = (...given) => update(...given).then(() => device.items.set('tiletrio:save:2048/8x8', saved));
  expect(await tab.games()).toMatchObject([{ state: 'playing', moves: 300 }]);
  expect((await device.open(BIG)).session().length).toBe(300);
});

test('storage that old games have filled is freed, and saving resumes', async () => {
  const device = createDevice(released, RELEASED_AT);
  device.quota = device.used();
  const tab = await device.open(BIG);
  tab.play(100);
  expect(tab.notices()).toEqual(['notSaving']);
  expect(await tab.games()).toHaveLength(9);
  expect(tab.notices()).toEqual([]);
  expect((await device.open(BIG)).session().cursor).toBe(397);
});

test('finished links and dailies leave their slots after a week, unless on show, and stay in the history', async () => {
  const device = createDevice();
  const tab = await device.open('#/2048?seed=untouched');
  for (const [route, moves] of [
    ['#/solitaire/daily', Infinity],
    ['#/2048?seed=a&size=3', Infinity],
    ['#/2048?seed=b', 5],
  ]) {
    await tab.go(route);
    tab.play(moves);
  }
  await tab.go('#/');
  const before = await tab.games();
  const later = createDevice(Object.fromEntries(device.items), device.clock.now() + 8 * DAY);
  expect(await (await later.open('#/2048?size=3&seed=a')).games()).toEqual(before);
  expect(keysOf(later, 'save')).toEqual(['tiletrio:save:2048?seed=a&size=3', 'tiletrio:save:2048?seed=b']);
});
