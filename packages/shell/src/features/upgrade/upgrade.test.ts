import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addDays } from '../../base/days.ts';
import { createDevice } from '../../testing/device.ts';
import { upgradeStorage } from './upgrade.ts';

const fixture = (path) => JSON.parse(readFileSync(new URL(`../../../fixtures/${path}`, import.meta.url), 'utf8'));

const first = fixture('0.1.0/browser-storage.json');
const FIRST_AT = 1_798_181_300_000;
const more = fixture('0.2.0/more-storage.json');
const released = {
  localStorage: fixture('0.2.0/browser-storage.json'),
  database: fixture('0.2.0/database.json'),
  now: FIRST_AT,
};

const record = (value) => JSON.stringify({ format: 1, ...value });
const oldKeysOf = (device) =>
  [...device.items.keys()].filter((key) => !/:(app|appearance|change|unconfirmed:.*)$/.test(key));
const gamesOf = async (device) => (await device.open('#/')).games();

async function deviceWith({ localStorage, database = {}, now }) {
  const device = createDevice(localStorage, now);
  await device.disk.restore(database);
  return device;
}

test.each([true, false])('0.1.0’s streak and attempts carry on (with a database: %s)', async (hasDatabase) => {
  const device = createDevice(first, FIRST_AT);
  device.disk.hasDatabase = hasDatabase;
  const tab = await device.open('#/');
  expect(await tab.games()).toHaveLength(9);
  expect(tab.streak()).toBe(1);
  expect(tab.shell.dailies.isRehearsed('solitaire', '2026-12-25', 'another')).toBe(true);
  expect(oldKeysOf(device)).toHaveLength(hasDatabase ? 0 : Object.keys(first).length - 1);
});

test.each([
  ['0.1.0', { localStorage: first, now: FIRST_AT }],
  ['0.2.0', more],
])(
  'an upgrade from %s that is cut short at any point, or made by two tabs at once, ends the same',
  async (_from, stored) => {
    const whole = await gamesOf(await deviceWith(stored));
    for (const writes of [0, 1, 7, 15]) {
      const device = await deviceWith(stored);
      device.disk.writesLeft = writes;
      expect(await gamesOf(device)).toEqual(whole);
      expect((await device.disk.facts()).filter(({ kind }) => kind === 'game')).toEqual([]);

      device.disk.writesLeft = Infinity;
      const removed = [];
      const remove = device.items.delete.bind(device.items);
      device.items.delete = (key) => (
        key in stored.localStorage && device.items.has(key) && removed.push(key),
        remove(key)
      );
      await Promise.all([gamesOf(device), gamesOf(device)]);
      // As if the browser had been killed before these removals reached the disk.
      for (const key of removed.slice(writes)) device.items.set(key, stored.localStorage[key]);
      expect(await gamesOf(device)).toEqual(whole);
      expect(await gamesOf(device)).toEqual(whole);
      const tab = await device.open('#/');
      const asides = (await device.disk.facts()).filter(({ kind }) => kind === 'aside');
      expect([oldKeysOf(device), asides, device.logged]).toEqual([[], [], []]);
      expect(await tab.shell.platform.database('readonly', (tables) => tables.keys('games'))).toEqual([]);
    }
  },
);

test('a tab that finds the records gone once its code has come sets nothing aside', async () => {
  const device = await deviceWith(more);
  const keys = oldKeysOf(device);
  const tab = await device.open('#/');
  const [games, notices] = [await tab.games(), tab.notices()];
  await upgradeStorage(tab.shell.platform, tab.shell.facts, keys);
  expect([await tab.games(), tab.notices()]).toEqual([games, notices]);
});

test('the old tables stay until they are copied, though a write fails just before the upgrade', async () => {
  const unconfirmed = { 'tiletrio:unconfirmed:choice:theme': '{"kind":"choice","id":"theme","at":1,"value":"dark"}' };
  const device = await deviceWith({ ...released, localStorage: { ...released.localStorage, ...unconfirmed } });
  const { connect } = device.disk;
  let writes = 0;
  device.disk.connect = () => {
    const database = connect();
    return (mode, work) =>
      mode === 'readwrite' && writes++ === 0
        ? Promise.reject(new DOMException('', 'UnknownError'))
        : database(mode, work);
  };
  await gamesOf(device);
  expect(await gamesOf(device)).toEqual(await gamesOf(await deviceWith(released)));
});

test('a line that 0.2.0 stored for a day that now has another puzzle is not played on that', async () => {
  const begun = { mistakes: 1, moves: 'L', isLate: false };
  const days = { '2027-01-05': { 2048: begun }, '2027-01-06': { 2048: begun } };
  const tab = await createDevice({ 'tiletrio:today:2027-01': record({ days }) }).open('#/today');
  expect(Object.keys(days).map((day) => tab.shell.facts.get('day', day).puzzles[2048])).toMatchObject([
    begun,
    { ...begun, moves: '' },
  ]);
});

const KEY = 'tiletrio:save:2048/classic';
const save = JSON.parse(first[KEY]);
const cutTo = (moves) => ({ ...save, length: moves, cursor: moves, tail: save.tail.split(' ', moves).join(' ') });

test('where a crash left a save behind its copy in the database, the longer stands', async () => {
  const { facts, game, options, tail: moves } = save;
  const archived = { format: 1, id: facts.id, game, options, save: { ...save, moves } };
  const device = await deviceWith({
    localStorage: { [KEY]: record(cutTo(20)) },
    database: { games: { [facts.id]: archived } },
  });
  expect((await device.open('#/2048/classic')).session().cursor).toBe(50);
});

test('saves that 0.1.0’s import left with one id keep every move', async () => {
  const elsewhere = { ...save, movesId: 'other', length: 3, cursor: 3, tail: 'L D L' };
  const stored = {
    [KEY]: record(cutTo(2)),
    'tiletrio:shelf:later': first[KEY],
    'tiletrio:shelf:other': record(elsewhere),
  };
  expect(new Set((await gamesOf(createDevice(stored, FIRST_AT))).map(({ log }) => log))).toEqual(
    new Set([save.tail, 'L D L']),
  );
});

test.each([
  ['cut short', (text) => text.slice(0, 40), 'damagedData'],
  ['of another shape', () => '{"format":1,"game":7}', 'damagedData'],
  ['with a chunk missing', (text) => text.replace(/"movesId":"\w+"/, '"movesId":"gone"'), 'damagedData'],
  ['from a newer version', (text) => text.replace('"format":1', '"format":2'), 'newerData'],
])('a save %s is set aside whole, with its moves, and the player is told', async (_name, spoil, told) => {
  const key = 'tiletrio:save:2048/8x8';
  const tab = await createDevice({ ...first, [key]: spoil(first[key]) }, FIRST_AT).open('#/2048/8x8');
  expect(tab.session().length).toBe(0);
  expect(tab.notices()).toContain(told);
  expect(JSON.parse(await tab.exportData()).facts.map(({ text }) => text)).toEqual(
    expect.arrayContaining([spoil(first[key]), first['tiletrio:moves:eof3cpwt:0'], first['tiletrio:moves:eof3cpwt:1']]),
  );
});

test('a localStorage that won dailies had filled is emptied, and its export opens in a clean browser', async () => {
  const stored = { 'tiletrio:app': first['tiletrio:app'] };
  for (let back = 0; back < 1000; back++) {
    const id = `daily-${addDays('2027-01-10', -back)}`;
    const options = { seed: id, size: 4, target: 2048 };
    const facts = { ...save.facts, id: `game${back}`, slot: `2048/${id}`, mode: id };
    const result = { ...facts, game: '2048', options, score: 0, moves: 0, elapsed: 0, won: true, finishedAt: FIRST_AT };
    stored[`tiletrio:result:game${back}`] = record(result);
  }
  const device = createDevice(stored);
  device.quota = device.used();
  const tab = await device.open('#/2048');
  tab.play(10);
  expect([await tab.saved(), tab.notices(), tab.streak()]).toEqual([true, [], 1000]);
  expect(device.used()).toBeLessThan(200);
  expect(JSON.parse(device.items.get('tiletrio:app')).format).toBe(2);

  const clean = createDevice();
  clean.quota = 1000;
  const other = await clean.open('#/');
  expect((await other.importData(await tab.exportData())).report.added).toBe(1001);
  expect(other.streak()).toBe(1000);
});

test('a score that 0.1.0 gave up on for want of a key is sent again', async () => {
  const id = 'my2mnrdkqcghq5q9';
  const signature = record({ id, name: 'Ada', isFinal: true, delivery: 'refused' });
  const device = createDevice({ ...first, [`tiletrio:signature:${id}`]: signature }, FIRST_AT);
  const sent = [];
  device.request = async (_path, body) => (sent.push(body), new Response('', { status: 503 }));
  const tab = await device.open('#/');
  await tab.until(() => sent.length > 0);
  expect(sent[0]).toMatchObject({ name: 'Ada', replay: JSON.parse(first[`tiletrio:replay:${id}`]).replay });
});

test('a player whose earlier games the browser erased before the upgrade is told', async () => {
  const tab = await createDevice(released.localStorage, FIRST_AT).open('#/');
  expect(tab.notices()).toEqual(['emptied']);
});
