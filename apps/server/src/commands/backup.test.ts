import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startApp } from '../../test/app.ts';
import { launch } from '../../test/command.ts';
import { scratchFolder, sqlite, storeAt } from '../../test/databases.ts';
import { solvedDaily } from '../../test/replays.ts';

const backup = (cwd, url, ...args) => launch(['backup', ...args], { cwd, env: { DATABASE_URL: url } }).ended;

test('copies a database in use to one file, with its scores and the owners of its names', async () => {
  const [cwd, url] = [scratchFolder(), await sqlite.emptyUrl()];
  const app = await startApp({ store: storeAt(url) });
  await app.submit('Ada', solvedDaily(), 'the secret key of Ada');
  const file = "Ada's copy.db";
  expect(await backup(cwd, url, file)).toMatchObject({ status: 0, stdout: expect.stringContaining('1 score to') });
  expect(readdirSync(cwd)).toEqual([file]);

  const restored = await startApp({ store: storeAt(`file:${join(cwd, file)}`) });
  expect(await restored.store.list({})).toEqual(await app.store.list({}));
  expect((await restored.submit('Ada', solvedDaily(1))).status).toBe(403);
});

test('says why it cannot, overwrites nothing and leaves nothing behind', async () => {
  const cwd = scratchFolder();
  const notes = 'These are my notes. '.repeat(100);
  writeFileSync(join(cwd, 'notes'), notes);
  for (const [url, file, cause] of [
    ['file:notes', 'notes', 'already exists'],
    ['file:notes', 'copy', 'not a database'],
    ['file:notes', 'gone/copy', 'no folder'],
    ['file:gone', 'copy', 'no database at'],
    ['postgres://database.invalid/tiletrio', 'copy', 'pg_dump'],
  ]) {
    expect(await backup(cwd, url, file)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  }
  expect([readdirSync(cwd), readFileSync(join(cwd, 'notes'), 'utf8')]).toEqual([['notes'], notes]);
});
