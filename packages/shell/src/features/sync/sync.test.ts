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
