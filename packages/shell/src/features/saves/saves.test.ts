import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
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
        else tab.insist(...Array(count).fill(kind));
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

test('a second tab follows any mix of moves, undos and redos in the match that it has open', async () => {
  const burst = fc.tuple(fc.constantFrom('play', 'u', 'r'), fc.constantFrom(1, 2, 127, 128, 300), fc.boolean());
  await fc.assert(
    fc.asyncProperty(fc.array(burst, { minLength: 4, maxLength: 8 }), async (bursts) => {
      const device = createDevice();
      const [first, second] = [await device.open(BIG), await device.open(BIG)];
      const page = second.page();
      for (const [index, [kind, count, isHeard]] of bursts.entries()) {
        if (kind === 'play') first.play(count, index);
        else first.insist(...Array(count).fill(kind));
        if (isHeard) device.deliverEvents();
      }
      device.deliverEvents();
      expect(second.page()).toBe(page);
      expect(snapshot(second)).toEqual(snapshot(first));
      expect(second.board().scene.get().position).toBe(first.board().scene.get().position);
    }),
    { seed: 4, numRuns: 15 },
  );
});

test('following a move late in a long game reads two chunks at most, and writes nothing', async () => {
  const device = createDevice();
  const first = await device.open(BIG);
  first.play(3000);
  const second = await device.open(BIG);
  device.deliverEvents();
  first.play(1);
  const written = device.bytesWritten;
  const reads = vi.spyOn(device.items, 'get');
  device.deliverEvents();
  expect(second.session().length).toBe(3001);
  expect(reads.mock.calls.filter(([key]) => key.includes(':moves:')).length).toBeLessThanOrEqual(2);
  expect(device.bytesWritten).toBe(written);
});

test('an ending that a tab only followed is shown there, and not counted again', async () => {
  const device = createDevice();
  const [first, second] = [await device.open('#/2048/3x3'), await device.open('#/2048/3x3')];
  first.play();
  for (const key of [...keysOf(device, 'result'), ...keysOf(device, 'bests')]) device.items.delete(key);
  device.deliverEvents();
  expect(second.page().result.get()).toBe('lost');
  expect([...keysOf(device, 'result'), ...keysOf(device, 'bests')]).toEqual([]);
});

test('full storage says so, leaves an older game, and catches up when there is room', async () => {
  const device = createDevice();
  const tab = await device.open(BIG);
  tab.play(20);
  device.quota = device.used() + 500;
  tab.play(2000);
  expect(tab.notices()).toEqual(['notSaving']);
  expect(tab.session().length).toBe(2020);
  const older = await reloaded(device, BIG);
  expect(older.session().length).toBeGreaterThan(20);
  expect(tab.session().toReplay().moves.startsWith(older.session().toReplay().moves)).toBe(true);

  device.quota = Infinity;
  tab.play(1);
  expect(tab.notices()).toEqual([]);
  expect(snapshot(await reloaded(device, BIG))).toEqual(snapshot(tab));
});

test.each([
  ['cut short', (text) => text.slice(0, 40), 'damagedData'],
  ['of another shape', () => '{"format":1,"game":7}', 'damagedData'],
  ['with a move that is none', (text) => text.replace(/"tail":"./, '"tail":"Q'), 'damagedData'],
  ['with a chunk missing', (text) => text.replace(/"movesId":"\w+"/, '"movesId":"gone"'), 'damagedData'],
  ['from a newer version', (text) => text.replace('"format":1', '"format":2'), 'newerData'],
])('a save %s is set aside whole, and the player is told', async (_name, spoil, told) => {
  const source = createDevice();
  (await source.open(BIG)).play(150);
  const spoilt = spoil(source.items.get(BIG_KEY));
  const device = createDevice({ ...Object.fromEntries(source.items), [BIG_KEY]: spoilt });
  const tab = await device.open(BIG);
  device.wait(0);
  expect(tab.session().length).toBe(0);
  expect(tab.notices()).toEqual([told]);
  expect(keysOf(device, 'aside').map((key) => JSON.parse(device.items.get(key)).text)).toEqual([spoilt]);
  expect(keysOf(device, 'moves')).toEqual(keysOf(source, 'moves'));
});

test('every stored record has a format number', async () => {
  const device = createDevice();
  const tab = await device.open('#/2048');
  tab.play();
  expect(device.items.size).toBeGreaterThan(5);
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
  expect(tab.notices()).toContain('outdated');
  expect(tab.notices()).not.toContain('newerData');
});

test('bringing a game back while storage is full loses neither game', async () => {
  const device = createDevice();
  const tab = await device.open(BIG);
  tab.play(260);
  tab.press('n');
  tab.play(100);
  device.quota = device.used();
  tab.accept('putAside');
  await tab.until(() => tab.session().length === 260);
  const stored = [...keysOf(device, 'save'), ...keysOf(device, 'shelf')].map(
    (key) => JSON.parse(device.items.get(key)).length,
  );
  expect(stored).toEqual([100, 260]);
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
