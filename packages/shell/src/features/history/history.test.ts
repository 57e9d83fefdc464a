import { describe, expect, test } from 'vitest';
import { createDevice } from '../../testing/device.ts';
import { finishGames, keysOf, waiting } from '../../testing/history.ts';
import { createGameList, filterGames } from './game-list.ts';
import { stateAt } from './record.ts';

const DAY = 86_400_000;
const BIG = '#/2048/8x8';

const idsOf = async (tab) => (await tab.games()).map(({ id }) => id);

describe.each([true, false])('with a database: %s', (hasDatabase) => {
  function newDevice(...from) {
    const device = createDevice(...from);
    device.disk.hasDatabase = hasDatabase;
    return device;
  }

  test('every finished game keeps its result and its replay', async () => {
    const device = newDevice();
    const finished = finishGames(device, await device.open('#/2048/3x3'), 53);
    const tab = await device.open('#/');
    expect((await tab.games()).map(({ id, state, result }) => [id, state, result.id])).toEqual(
      finished.toReversed().map(({ id }) => [id, 'finished', id]),
    );
    expect((await tab.shell.history.replayOf(finished[0].id)).replay).toEqual(finished[0].replay);
    expect(waiting(device)).toHaveLength(hasDatabase ? 0 : 3 * 53);
  });

  test('a game comes back whole after any number of others, and is still one game', async () => {
    const device = newDevice();
    const tab = await device.open(BIG);
    tab.play(300);
    device.wait(5000);
    tab.insist('u');
    const { state } = tab.session();
    const { id } = tab.facts();
    for (let stray = 0; stray < 40; stray++) {
      tab.press('n');
      tab.play(1);
    }
    expect((await tab.games()).find((game) => game.id === id)).toMatchObject({ state: 'putAside', moves: 299 });
    await tab.shell.dealer.bringBack(id);
    expect([tab.session().state, tab.session().length, tab.page().seconds.get()]).toEqual([state, 300, 5]);

    tab.insist('u', 'u');
    tab.play(5, 1);
    expect((await tab.games()).filter((game) => game.id === id)).toMatchObject([{ state: 'playing', moves: 302 }]);
    tab.press('n');
    const games = await (await device.open('#/')).games();
    expect(games).toHaveLength(41);
    expect(games.find((game) => game.id === id)).toMatchObject({ state: 'putAside', moves: 302 });
    expect(keysOf(device, 'moves')).toHaveLength(hasDatabase ? 0 : 2);
  });

  test('a deleted game is gone from every tab, comes back on undo, and otherwise leaves nothing behind', async () => {
    const device = newDevice();
    const tab = await device.open('#/2048/3x3');
    const [finished] = finishGames(device, tab, 1);
    await tab.go(BIG);
    tab.play(200);
    const playing = tab.facts().id;
    const other = await device.open(BIG);
    const before = await tab.games();
    const list = createGameList(tab.shell);

    async function deleteAll() {
      const close = list.show();
      before.forEach(list.delete);
      await tab.until(() => list.deleted.get().size === 2);
      expect(list.all.get()).toEqual(before);
      close();
      device.deliverEvents();
      expect([await idsOf(tab), await idsOf(other), tab.session().length, other.session().length]).toEqual([
        [],
        [],
        0,
        0,
      ]);
    }

    await deleteAll();
    tab.accept('deleted');
    await tab.until(() => tab.session().length === 200);
    device.wait(DAY * 2);
    expect(await tab.games()).toEqual(before);

    await deleteAll();
    device.wait(10_000);
    await tab.until(() => keysOf(device, 'deleted').length === 0);
    const everything = JSON.stringify([[...device.items], await device.disk.dump()]);
    for (const id of [finished.id, playing]) expect(everything).not.toContain(id);
    expect(keysOf(device, 'moves')).toEqual([]);
    expect(tab.shell.bests.of('2048')['3x3'].any).toBeGreaterThan(0);
  });

  test('notes follow a game out of its slot and back', async () => {
    const device = newDevice();
    const tab = await device.open('#/2048/3x3');
    tab.play();
    const { id } = tab.facts();
    const entry = { id, name: 'Ada', isFinal: true };
    await tab.shell.history.annotate(id, { entry });
    tab.press('n');
    await tab.games();
    await tab.shell.history.annotate(id, { accuracy: 0.5 });
    expect(await (await device.open('#/')).games()).toMatchObject([{ entry, accuracy: 0.5 }]);
    expect(keysOf(device, 'signature')).toHaveLength(hasDatabase ? 0 : 1);
    await tab.shell.dealer.bringBack(id);
    await tab.games();
    expect(keysOf(device, 'signature')).toHaveLength(1);
  });

  test('a long replay from a file outlives its tab', async () => {
    const device = newDevice();
    const replay = { format: 1, game: '2048', options: { seed: 'a' }, moves: 'L R' };
    const id = await (await (await device.open('#/')).shell.history.collection()).files.keep(replay);
    const { history } = (await device.open('#/')).shell;
    expect([await history.openedFile(id), await history.openedFile('other')]).toEqual([replay, undefined]);
  });
});

test('a result counts once and keeps the better ending, through undo, a reload and the database', async () => {
  const device = createDevice();
  const tab = await device.open('#/2048/3x3');
  tab.play();
  const { id } = tab.facts();
  const endings = [tab.session().toReplay()];
  const scores = [tab.session().state.score];
  for (let offset = 1; offset < 6; offset++) {
    tab.press('n');
    await tab.games();
    await tab.shell.dealer.bringBack(id);
    tab.insist(...Array(12).fill('u'));
    tab.play(Infinity, offset);
    endings.push(tab.session().toReplay());
    scores.push(tab.session().state.score);
  }
  tab.press('n');
  const best = Math.max(...scores);
  expect(scores.at(-1)).toBeLessThan(best);
  const again = await device.open('#/');
  expect(await again.games()).toMatchObject([{ score: best, result: { score: best } }]);
  expect((await again.shell.history.replayOf(id)).replay).toEqual(endings[scores.indexOf(best)]);
});

test('points made after a win count, though the game is left unfinished', async () => {
  const tab = await createDevice().open('#/2048?seed=a&target=8');
  tab.play(60);
  const { score, won, over } = tab.session().state;
  expect([won, over]).toEqual([true, false]);
  tab.press('n');
  expect(filterGames(await tab.games(), { state: 'finished' })).toMatchObject([{ result: { score, won: true } }]);
});

test.each([
  '2048/3x3',
  '2048?seed=a&target=8',
  'solitaire/relaxed',
  'solitaire/classic',
  'colour-sort/random',
  'colour-sort/level-30',
  'colour-sort?seed=a&moveLimit=30',
])('every position of %s can be pictured from its record', async (route) => {
  const tab = await createDevice().open(`#/${route}`);
  await tab.games();
  const { definition } = tab.page();
  const places = (state) =>
    definition.game
      .pieces(state)
      .map(({ value, column, row }) => [value, column, row].join())
      .toSorted();
  for (let move = 0; move < 150 && !tab.session().state.over; move++) {
    tab.play(1, move);
    const [record] = tab.shell.history.games.get();
    expect(places(stateAt(definition, record))).toEqual(places(tab.session().state));
  }
});

test('a game in the database that cannot be read is kept for the export', async () => {
  const device = createDevice();
  await device.disk.restore({ games: { newer: { format: 2, moves: 'L R' } }, summaries: { newer: { format: 2 } } });
  const tab = await device.open('#/');
  expect(await tab.games()).toEqual([]);
  expect(JSON.parse(await tab.exportData()).setAside).toEqual([
    { key: 'game:newer', text: '{"format":2,"moves":"L R"}' },
  ]);
});
