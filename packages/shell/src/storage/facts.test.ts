import { expect, test } from 'vitest';
import { BOOKMARK, SWITCH } from '../features/sync/stored.ts';
import { createDevice } from '../testing/device.ts';

const BIG = '#/2048/8x8';

const journalOf = (device) => [...device.items.keys()].filter((key) => key.startsWith('tiletrio:unconfirmed:'));
const choice = (id, value, at = 1) => ({ kind: 'choice', id, at, value });

/** The device as a new tab would find it, had its tabs been closed this instant with nothing more reaching the database. */
function withLocalStorageOf(device) {
  const copy = createDevice(Object.fromEntries(device.items));
  copy.items.delete('tiletrio:change');
  return copy;
}

test('a tab that closes before the database has confirmed its moves leaves them in localStorage, for the next', async () => {
  const device = createDevice();
  const tab = await device.open(BIG);
  tab.play(40);

  const next = withLocalStorageOf(device);
  const reopened = await next.open(BIG);
  expect([reopened.session().state, reopened.page().best.get()]).toEqual([tab.session().state, tab.page().best.get()]);
  await Promise.all([device.saved(), next.saved()]);
  expect([journalOf(device), journalOf(next)]).toEqual([[], []]);
});

test('moves in mid-game share a transaction within the second, and an ending does not wait', async () => {
  const device = createDevice();
  const tab = await device.open('#/2048/3x3');
  const cursorsStored = async () => {
    await device.disk.idle();
    return device.disk.confirmed.flatMap(({ kind, cursor }) => (kind === 'game' ? cursor : []));
  };
  await tab.saved();
  for (const wait of [450, 450]) {
    tab.play(1);
    await device.disk.idle();
    device.wait(wait);
  }
  expect(await cursorsStored()).toEqual([2]);
  tab.play();
  expect(await cursorsStored()).toEqual([2, tab.session().cursor]);
});

test('with no IndexedDB, play goes on under a notice, and reaches the database once there is one', async () => {
  const device = createDevice();
  (await device.open('#/2048/3x3')).play();
  await device.saved();
  device.disk.hasDatabase = false;
  const tab = await device.open('#/data');
  expect(tab.notices()).toEqual(['noDatabase']);
  expect([await tab.exportData(), tab.notices()]).toEqual([undefined, ['noDatabase', 'nothingToExport']]);

  await tab.go(BIG);
  tab.play(30);
  expect((await device.open(BIG)).session().length).toBe(30);
  device.disk.hasDatabase = true;
  const later = await device.open(BIG);
  await later.saved();
  expect([later.session().length, later.notices(), journalOf(device)]).toEqual([30, [], []]);
  expect(await later.games()).toHaveLength(2);
});

test('with no IndexedDB, two tabs follow each other, and come to rest', async () => {
  const device = createDevice();
  device.disk.hasDatabase = false;
  const tabs = [await device.open(BIG), await device.open(BIG)];
  for (const tab of tabs) {
    tab.play(10);
    await device.deliverEvents();
  }
  const written = device.bytesWritten;
  await device.deliverEvents();
  expect([...tabs.map((tab) => tab.session().length), device.bytesWritten]).toEqual([20, 20, written]);
});

test('a database that was emptied is told of once, and no empty export is made', async () => {
  const device = createDevice();
  const first = await device.open(BIG);
  first.play(5);
  const file = await first.exportData();
  await device.saved();
  const emptied = createDevice(Object.fromEntries(device.items));
  const tab = await emptied.open('#/');
  expect(tab.notices()).toEqual(['emptied']);
  const next = await emptied.open('#/');
  expect([await next.exportData(), next.notices()]).toEqual([undefined, ['nothingToExport']]);
  await next.importData(file);
  expect(await next.exportData()).toContain(first.facts().id);
});

test('a full disk says so, loses no move, and catches up when there is room', async () => {
  const device = createDevice();
  const tab = await device.open(BIG);
  device.disk.writesLeft = 0;
  tab.play(50);
  expect([await tab.saved(), tab.notices()]).toEqual([false, ['notSaving']]);
  expect((await withLocalStorageOf(device).open(BIG)).session().length).toBe(50);

  device.disk.writesLeft = Infinity;
  tab.play(1);
  expect([await tab.saved(), tab.notices(), journalOf(device)]).toEqual([true, [], []]);
  expect((await device.open(BIG)).session().length).toBe(51);
});

test('what is added lands whole or not at all', async () => {
  const device = createDevice();
  const { facts, settings } = (await device.open('#/')).shell;
  device.disk.writesLeft = 1;
  await expect(facts.add([choice('theme', 'dark'), choice('showsPad', true)])).rejects.toThrow('full');
  expect([settings.get().theme, await device.disk.facts()]).toEqual(['system', []]);
});

test('changes are numbered, a repeat is none, and a source is known until the fact changes', async () => {
  const { facts } = (await createDevice().open('#/')).shell;
  const since = async (change, limit?) =>
    (await facts.changedSince(change, limit)).map(({ fact, change, source }) => [fact.id, change, source]);
  await facts.add([choice('a', true), choice('b', true)]);
  await facts.add([choice('a', true), choice('c', true)], { source: 'server' });
  expect(await since(0)).toEqual([
    ['a', 1, 'server'],
    ['b', 2, undefined],
    ['c', 3, 'server'],
  ]);
  await facts.add([choice('a', false, 2)]);
  expect([await since(3), await since(1, 1)]).toEqual([[['a', 4, undefined]], [['b', 2, undefined]]]);
});

test('a damaged journal is set aside, told of, and exported', async () => {
  const device = createDevice({ 'tiletrio:unconfirmed:game:a': '{"kind":"ga' });
  const tab = await device.open('#/');
  expect(tab.notices()).toEqual(['damagedData']);
  const { facts } = JSON.parse(await (await device.open('#/')).exportData());
  expect(facts.map(({ text }) => text)).toEqual(['{"kind":"ga']);
  await device.saved();
  expect(journalOf(device)).toEqual([]);
});

test('a tab leaves storage alone once a newer version has started beside it', async () => {
  const device = createDevice();
  const tab = await device.open(BIG);
  tab.play(30);
  await tab.saved();
  device.items.set('tiletrio:app', '{"format":3}');
  const everything = async () => [[...device.items], await device.disk.facts()];
  const before = await everything();
  tab.play(30);
  expect([await tab.saved(), tab.notices(), await everything()]).toEqual([false, ['outdated'], before]);
});

test('a tab whose database is erased under it puts back its games, and that backup was switched off', async () => {
  const tab = await createDevice().open(BIG);
  const { facts, platform } = tab.shell;
  tab.play(5);
  facts.setLocal(SWITCH, { isOn: false, isInCookie: true });
  facts.setLocal(BOOKMARK, { sent: 3 });
  await tab.saved();
  await platform.database('readwrite', (tables) => Promise.all([tables.clear('facts'), tables.clear('other')]));
  tab.shell.settings.change({ theme: 'dark' });
  await tab.saved();
  const stored = (await facts.changedSince(0)).map(({ fact }) => fact.id);
  expect([tab.facts().id, SWITCH, BOOKMARK].map((id) => stored.includes(id))).toEqual([true, true, false]);
});
