import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import boards from '../../fixtures/0.1.0-boards.json';
import { startApp } from '../../test/app.ts';
import { scratchFolder, storeAt } from '../../test/databases.ts';

async function openFixture() {
  const path = join(scratchFolder(), 'scores.db');
  copyFileSync(new URL('../../fixtures/0.1.0.db', import.meta.url), path);
  return startApp({ store: storeAt(`file:${path}`) });
}

test('a database of version 0.1.0 opens with every board, and every game is still the same game', async () => {
  const app = await openFixture();
  const scores = await app.store.list({});
  expect(scores).toHaveLength(20);
  for (const { id, board, name, score } of scores) {
    const { replay } = await app.store.replay(id);
    expect(await app.submit(name, replay)).toMatchObject({ status: 200, body: { id, board, score } });
  }

  expect(Object.keys(boards)).toHaveLength(5);
  for (const [board, page] of Object.entries(boards)) expect((await app.call(`boards/${board}`)).body).toEqual(page);
});

test('it can still be added to and removed from', async () => {
  const app = await openFixture();
  const { entries, total } = boards['2048-classic'];
  const { replay } = await app.store.replay(entries[0].id);
  expect(await app.submit('Newcomer', replay)).toMatchObject({ status: 201, body: { rank: 2 } });

  await app.store.remove({ ids: [entries[0].id] });
  const page = (await app.call('boards/2048-classic?name=strasse')).body;
  expect([page.total, page.entries[0].name]).toEqual([total + 1, 'Newcomer']);
  expect(page.own.score).toBeLessThan(entries[0].score);
});
