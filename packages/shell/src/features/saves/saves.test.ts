import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDevice } from '../../testing/device.ts';

const BIG = '#/2048/8x8';
const BIG_KEY = 'tiletrio:save:2048/8x8';

const snapshot = (tab) => ({
  state: tab.session().state,
  cursor: tab.session().cursor,
  length: tab.session().length,
  facts: tab.facts(),
});
const reloaded = (device, route) => createDevice(Object.fromEntries(device.items)).open(route);
const keysOf = (device, kind) => [...device.items.keys()].filter((key) => key.startsWith(`tiletrio:${kind}:`));

test('a reload gives the same game after any mix of moves, undos and redos across chunks', async () => {
  const burst = fc.tuple(fc.constantFrom('play', 'u', 'r'), fc.constantFrom(1, 2, 127, 128, 129, 200));
  await fc.assert(
    fc.asyncProperty(fc.array(burst, { minLength: 3, maxLength: 6 }), async (bursts) => {
      const device = createDevice();
      const tab = await device.open(BIG);
      for (const [index, [kind, count]] of bursts.entries()) {
        if (kind === 'play') tab.play(count, index);
        else tab.press(...Array(count).fill(kind));
        expect(snapshot(await reloaded(device, BIG))).toEqual(snapshot(tab));
        expect(keysOf(device, 'moves')).toHaveLength(Math.floor(tab.session().length / 128));
      }
    }),
    { seed: 3, numRuns: 15 },
  );
});

test('saving a move writes no more late in a game than early', async () => {
  const device = createDevice();
  const tab = await device.open(BIG);
  const bytesFor = (moves) => {
    const before = device.bytesWritten;
    tab.play(moves);
    return device.bytesWritten - before;
  };
  const early = bytesFor(256);
  bytesFor(4096);
  expect(bytesFor(256)).toBeLessThan(early * 1.1);
});

test('two tabs follow each other, and one that is behind does not overwrite the other', async () => {
  const device = createDevice();
  const [first, second] = [await device.open(BIG), await device.open(BIG)];
  first.play(5);
  device.deliverEvents();
  expect(snapshot(second)).toEqual(snapshot(first));

  second.play(200);
  first.play(1);
  expect(first.session().length).toBe(205);
  expect((await reloaded(device, BIG)).session().length).toBe(205);
});

test('a tab stays with its game when another tab changes mode', async () => {
  const device = createDevice();
  const [first, second] = [await device.open('#/2048'), await device.open('#/2048')];
  second.play(3);
  await second.go(BIG);
  device.deliverEvents();
  expect(first.facts().mode).toBe('classic');
  expect(first.session().length).toBe(3);
});

test('no number of stray new games pushes a long game off the shelf', async () => {
  const tab = await createDevice().open(BIG);
  tab.play(300);
  const long = snapshot(tab);
  for (let stray = 0; stray < 40; stray++) {
    tab.press('n');
    tab.play(1);
  }
  const { lists } = (await tab.dialog('Your games')).view.get();
  const { rows } = lists.find(({ heading }) => heading === 'Put aside');
  expect(rows).toHaveLength(30);
  rows.find(({ detail }) => detail.startsWith(long.state.score.toLocaleString('en'))).action.run();
  expect(snapshot(tab)).toEqual(long);
});

test('full storage gives up old replays first, then says so, and catches up when there is room', async () => {
  const device = createDevice();
  const tab = await device.open('#/2048');
  for (let game = 0; game < 3; game++) {
    tab.play();
    device.wait(1000);
    tab.press('n');
  }
  device.wait(10_000);
  const replays = keysOf(device, 'replay').toSorted((a, b) => a.localeCompare(b));
  await tab.go(BIG);
  device.quota = device.used() + 10;
  tab.play(20);
  expect(keysOf(device, 'replay')).toEqual(replays.slice(1));
  expect(tab.notices()).toBe('');

  tab.play(2000);
  expect(tab.notices()).toMatch(/not being saved/);
  expect(tab.session().length).toBe(2020);
  const older = await reloaded(device, BIG);
  expect(older.session().length).toBeGreaterThan(20);
  expect(tab.session().toReplay().moves.startsWith(older.session().toReplay().moves)).toBe(true);

  device.quota = Infinity;
  tab.play(1);
  expect(tab.notices()).toBe('');
  expect(snapshot(await reloaded(device, BIG))).toEqual(snapshot(tab));
});

test.each([
  ['cut short', (text) => text.slice(0, 40), /damaged/],
  ['of another shape', () => '{"format":1,"game":7}', /damaged/],
  ['with a move that is none', (text) => text.replace(/"tail":"./, '"tail":"Q'), /damaged/],
  ['with a chunk missing', (text) => text.replace(/"movesId":"\w+"/, '"movesId":"gone"'), /damaged/],
  ['from a newer version', (text) => text.replace('"format":1', '"format":2'), /newer version/],
])('a save %s is set aside whole, and the player is told', async (_name, spoil, told) => {
  const source = createDevice();
  (await source.open(BIG)).play(150);
  const spoilt = spoil(source.items.get(BIG_KEY));
  const device = createDevice({ ...Object.fromEntries(source.items), [BIG_KEY]: spoilt });
  const tab = await device.open(BIG);
  device.wait(0);
  expect(tab.session().length).toBe(0);
  expect(tab.notices()).toMatch(told);
  expect(keysOf(device, 'aside').map((key) => JSON.parse(device.items.get(key)).text)).toEqual([spoilt]);
  expect(keysOf(device, 'moves')).toEqual(keysOf(source, 'moves'));
});

test('every stored record has a format number', async () => {
  const device = createDevice();
  const tab = await device.open('#/2048');
  tab.play();
  (await tab.until(() => tab.sheet().prompt)).submit('Ada');
  expect(device.items.size).toBeGreaterThan(7);
  for (const text of device.items.values()) expect(JSON.parse(text).format).toBe(1);
});

test('a tab leaves storage alone once a newer version has started beside it', async () => {
  const device = createDevice();
  const tab = await device.open(BIG);
  tab.play(30);
  for (const [key, text] of device.items) device.items.set(key, text.replace('"format":1', '"format":2'));
  const newer = [...device.items];
  tab.play(30);
  tab.press('n');
  device.wait(0);
  expect([...device.items]).toEqual(newer);
  expect(tab.notices()).toMatch(/Reload this page/);
  expect(tab.notices()).not.toMatch(/set aside/);
});

test('bringing a game back while storage is full loses neither game', async () => {
  const device = createDevice();
  const tab = await device.open(BIG);
  tab.play(260);
  tab.press('n');
  tab.play(100);
  device.quota = device.used();
  tab.shell.notices.get()[0].actions[0].run();
  expect(tab.session().length).toBe(260);
  const stored = [...keysOf(device, 'save'), ...keysOf(device, 'shelf')].map(
    (key) => JSON.parse(device.items.get(key)).length,
  );
  expect(stored).toEqual([100, 260]);
});

test('a finished game does not push an unfinished one off a full shelf', async () => {
  const device = createDevice();
  const tab = await device.open('#/2048/3x3');
  for (let game = 0; game < 30; game++) {
    tab.play(2);
    tab.press('n');
  }
  const shelf = keysOf(device, 'shelf');
  tab.play();
  tab.press('n');
  expect(keysOf(device, 'shelf')).toEqual(shelf);
});

test('the moves of a save that was set aside are in the export', async () => {
  const source = createDevice();
  (await source.open(BIG)).play(300);
  const tab = await createDevice({ ...Object.fromEntries(source.items), [BIG_KEY]: '{' }, 1.9e12).open(BIG);
  const { setAside } = JSON.parse(await tab.exportData());
  expect(setAside.map(({ text }) => text)).toEqual(
    expect.arrayContaining(keysOf(source, 'moves').map((key) => source.items.get(key))),
  );
});

test('a replay that cannot fit at all does not cost the older ones', async () => {
  const device = createDevice();
  const tab = await device.open('#/2048/3x3');
  tab.play();
  const older = keysOf(device, 'replay');
  const elsewhere = await createDevice({}, device.clock.now() + 1000).open('#/2048/5x5');
  elsewhere.play();
  const exported = { ...JSON.parse(await elsewhere.exportData()), saves: [] };

  device.quota = device.used() + 600;
  await tab.importData(JSON.stringify(exported));
  expect(keysOf(device, 'result')).toHaveLength(2);
  expect(older).toHaveLength(1);
  expect(keysOf(device, 'replay')).toEqual(older);
});
