import { expect, test } from 'vitest';
import { createDisk } from '../testing/disk.ts';
import { createDatabase } from './database.ts';

test('a page that is left ends its transaction, and runs it again when Back returns to it', async () => {
  const { factory } = createDisk();
  const [page, nextPage] = [new EventTarget(), createDatabase(() => factory)];
  const stored = () => nextPage('readonly', (tables) => tables.values('other'));
  let runs = 0;
  const writing = createDatabase(() => factory, page)('readwrite', async (tables) => {
    await tables.set('other', 'first', ++runs);
    if (runs === 1) page.dispatchEvent(new Event('pagehide'));
    await tables.set('other', 'second', runs);
    return 'done';
  });

  await expect.poll(() => runs).toBe(1);
  expect([await stored(), await stored(), runs]).toEqual([[], [], 1]);
  page.dispatchEvent(new Event('pageshow'));
  expect([await writing, await stored()]).toEqual(['done', [2, 2]]);
});
