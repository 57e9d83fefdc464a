// Answers that a working server and browser do not give. The browser tests have the rest.
import { expect, test } from 'vitest';
import { syncOf } from '../../app/services.ts';
import { createDevice } from '../../testing/device.ts';

const cursor = { reader: '00000000-0000-4000-8000-000000000000', version: 1 };

async function playAgainst(answer) {
  const [device, asked] = [createDevice(), []];
  device.request = async (path, body) => {
    asked.push({ path, ...body });
    return Response.json(path === '../host.json' ? { leaderboard: true } : answer(body));
  };
  const tab = await device.open('#/2048/classic');
  tab.play(3);
  const { situation } = syncOf(tab.shell);
  device.wait(0);
  await tab.until(() => situation.get() !== 'sending');
  return { device, tab, asked, situation };
}

test('a browser that refuses the cookie is asked once', async () => {
  const { device, tab, asked, situation } = await playAgainst(() => ({ state: 'no-player' }));
  tab.play(3);
  await device.saved();
  device.wait(60_000);
  await device.saved();
  expect(situation.get()).toBe('noCookies');
  expect(asked.map(({ path }) => path)).toEqual(['../host.json', 'sync', 'backup', 'sync']);
});

const page = (bodies) => ({ state: 'on', cursor, bodies, isStored: false, isAtEnd: true, devices: 2 });

test('nothing is sent over a record from a newer version', async () => {
  const { asked, situation } = await playAgainst(() => page(['{"kind":"game","id":"a","format":99}']));
  expect([situation.get(), asked.flatMap(({ records = [] }) => records)]).toEqual(['newer', []]);
});

test('a damaged record is set aside, and the rest goes on', async () => {
  const { tab, situation } = await playAgainst((body) =>
    body.cursor ? { ...page([]), isStored: true } : page(['{"kind":', 'not packed']),
  );
  expect(situation.get()).toBe('saved');
  expect(tab.shell.facts.all('aside').map(({ text }) => text)).toEqual(['{"kind":', 'not packed']);
});

const gamesIn = (asked) =>
  asked
    .flatMap(({ records = [] }) => records.map(({ body }) => JSON.parse(body)))
    .filter(({ kind }) => kind === 'game');

test('a page that is left sends the moves that the database does not have yet', async () => {
  const { tab, asked, situation } = await playAgainst(({ cursor }) => ({ ...page([]), isStored: Boolean(cursor) }));
  expect(situation.get()).toBe('saved');
  tab.play(2);
  tab.visible.set(false);
  expect(gamesIn(asked).at(-1).cursor).toBe(5);
});

test('a hidden page sends its moves again when another device had written first', async () => {
  let version = 1;
  const stored = [];
  const { device, tab, situation } = await playAgainst((body) => {
    const isStored = body.cursor?.version === version;
    if (isStored) stored.push(body);
    return { ...page([]), cursor: { ...cursor, version }, isStored };
  });
  tab.play(2);
  await device.saved();
  version += 1;
  tab.visible.set(false);
  await tab.until(() => {
    device.wait(0);
    return situation.get() === 'saved';
  });
  expect(gamesIn(stored).at(-1).cursor).toBe(5);
});
