import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDevice } from '../../testing/device.ts';

const BIG = '#/2048/8x8';

const snapshot = (tab) => ({
  state: tab.session().state,
  cursor: tab.session().cursor,
  length: tab.session().length,
  facts: tab.facts(),
});

const bursts = fc.array(fc.tuple(fc.constantFrom('play', 'u', 'r'), fc.constantFrom(1, 2, 30), fc.boolean()), {
  minLength: 4,
  maxLength: 8,
});

const act = (tab, kind, count, offset) =>
  kind === 'play' ? tab.play(count, offset) : tab.insist(...Array(count).fill(kind));

test('a reload and a second tab both give the same game after any mix of moves, undos and redos', async () => {
  await fc.assert(
    fc.asyncProperty(bursts, async (all) => {
      const device = createDevice();
      const [first, second] = [await device.open(BIG), await device.open(BIG)];
      const page = second.page();
      for (const [index, [kind, count, isHeard]] of all.entries()) {
        act(first, kind, count, index);
        if (isHeard) await device.deliverEvents();
      }
      await device.deliverEvents();
      expect(second.page()).toBe(page);
      expect(snapshot(second)).toEqual(snapshot(first));
      expect(second.board().scene.get().position).toBe(first.board().scene.get().position);
      expect(snapshot(await device.open(BIG))).toEqual(snapshot(first));
    }),
    { seed: 4, numRuns: 15 },
  );
});

test('a tab that is behind overwrites nothing: its own way becomes a second game, which it stays with', async () => {
  const device = createDevice();
  const [first, second] = [await device.open(BIG), await device.open(BIG)];
  first.play(5);
  await device.deliverEvents();
  second.play(200);
  await device.saved();
  device.wait(1000);
  first.play(1, 1);
  await device.deliverEvents();
  expect((await first.games()).map(({ cursor, state }) => [cursor, state])).toEqual([
    [6, 'playing'],
    [205, 'putAside'],
  ]);
  expect([first.session().length, second.session().length]).toEqual([6, 6]);
});

test('a stale copy with 20 moves does not overwrite the one with 120', async () => {
  const device = createDevice();
  const stale = await device.open(BIG);
  stale.play(20);
  const later = await device.open(BIG);
  later.play(100);
  later.press('n');
  await device.saved();
  stale.press('n');
  expect(await (await device.open('#/')).games()).toMatchObject([{ cursor: 120 }]);
});

test('a tab stays with its game when another tab changes mode', async () => {
  const device = createDevice();
  const [first, second] = [await device.open('#/2048'), await device.open('#/2048')];
  second.play(3);
  await second.go(BIG);
  await device.deliverEvents();
  expect([first.facts().mode, first.session().length]).toEqual(['classic', 3]);
});

test('following another tab shows its ending, and writes nothing', async () => {
  const device = createDevice();
  const [first, second] = [await device.open('#/2048/3x3'), await device.open('#/2048/3x3')];
  first.play();
  // An ending looks for the server, and stores the answer.
  await first.until(() => first.shell.facts.local('server'));
  await device.saved();
  const before = await first.shell.facts.changedSince(0);
  await device.deliverEvents();
  expect(second.page().result.get()).toBe('lost');
  expect(await first.shell.facts.changedSince(0)).toEqual(before);
});

test('a deal with no move gives way to the game that another device has in play, though its slot comes first', async () => {
  const phone = await createDevice().open(BIG);
  phone.play(30);
  const facts = await phone.shell.facts.readAll();
  const laptop = await createDevice({}, 1.9e12).open(BIG);
  for (const wanted of ['slot', 'game']) await laptop.shell.facts.add(facts.filter(({ kind }) => kind === wanted));
  expect(snapshot(laptop)).toEqual(snapshot(phone));
});

test('a level that was left long ago is found in its slot', async () => {
  const device = createDevice();
  const tab = await device.open('#/');
  for (let level = 30; level < 55; level++) {
    await tab.go(`#/colour-sort/level-${level}`);
    tab.play(2);
    device.wait(1000);
  }
  const later = await device.open('#/');
  expect(later.shell.saves.peek('colour-sort/level-30')).toBeUndefined();
  await later.go('#/colour-sort/level-30');
  expect(later.session().length).toBe(2);
});

test('a game that does not play is kept as it is, and the player is told', async () => {
  const device = createDevice();
  const tab = await device.open(BIG);
  tab.play(10);
  await tab.go('#/');
  const game = tab.shell.saves.peek('2048/8x8');
  const log = `${game.log} Q`;
  await tab.shell.facts.add([{ ...game, log }]);
  await tab.go(BIG);
  expect([tab.session().length, tab.notices()]).toEqual([0, ['damagedData']]);
  expect(await tab.exportData()).toContain(log);
});
