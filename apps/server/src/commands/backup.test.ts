import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startApp } from '../../test/app.ts';
import { clientOf } from '../../test/client.ts';
import { launch, launchServer } from '../../test/command.ts';
import { scratchFolder, sqlite, storeAt } from '../../test/databases.ts';
import { played2048, solvedDaily } from '../../test/replays.ts';

const backup = (cwd, url, ...args) => launch(['backup', ...args], { cwd, env: { DATABASE_URL: url } }).ended;

test('copies a database in use to one file, with its scores, the owners of its names and its clubs', async () => {
  const [cwd, url] = [scratchFolder(), await sqlite.emptyUrl()];
  const app = await startApp({ store: storeAt(url) });
  await app.submit('Ada', solvedDaily(), 'the secret key of Ada');
  const club = { key: 'k'.repeat(32), invite: 'i'.repeat(24), name: 'Tiles', nickname: 'Ada', days: {} };
  const askClubs = ({ call }, route) => call(`clubs/${route}`, { method: 'POST', body: JSON.stringify(club) });
  await askClubs(app, 'found');
  const file = "Ada's copy.db";
  expect(await backup(cwd, url, file)).toMatchObject({ status: 0, stdout: expect.stringContaining('1 score to') });
  expect(readdirSync(cwd)).toEqual([file]);

  const restored = await startApp({ store: storeAt(`file:${join(cwd, file)}`) });
  expect(await restored.store.list({})).toEqual(await app.store.list({}));
  expect((await restored.submit('Ada', solvedDaily(1))).status).toBe(403);
  expect((await askClubs(restored, 'visit')).body).toMatchObject({ isInviteCurrent: true, members: [{ name: 'Ada' }] });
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

test('a backup put in the place of a killed server’s file has the backup’s scores, and the file alone has all', async () => {
  const [cwd, url] = [scratchFolder(), await sqlite.emptyUrl()];
  const path = url.slice('file:'.length);
  const server = await launchServer({ env: { DATABASE_URL: url } });
  onTestFinished(() => server.stop('SIGKILL'));
  const { submit } = clientOf(server.url);
  await submit('Ada', played2048({ seed: 'a' }).replay);
  await backup(cwd, url, 'backup.db');
  await submit('Bo', played2048({ seed: 'b' }).replay);
  await server.stop('SIGKILL');

  copyFileSync(path, join(cwd, 'copy.db'));
  copyFileSync(join(cwd, 'backup.db'), path);
  expect(await storeAt(url).list({})).toMatchObject([{ name: 'Ada' }]);
  expect(await storeAt(`file:${join(cwd, 'copy.db')}`).list({})).toMatchObject([{ name: 'Bo' }, { name: 'Ada' }]);
});

test('restore sets the database aside, with the journal of a commit that was cut short, and refuses what is no backup', async () => {
  const [cwd, url] = [scratchFolder(), await sqlite.emptyUrl()];
  const path = url.slice('file:'.length);
  const restore = (file) => launch(['restore', file], { cwd, env: { DATABASE_URL: url } }).ended;
  const app = await startApp({ store: storeAt(url) });
  await app.submit('Ada', solvedDaily());
  await backup(cwd, url, 'backup.db');
  await app.submit('Bo', solvedDaily());

  writeFileSync(join(cwd, 'empty'), '');
  for (const file of ['empty', 'gone']) expect((await restore(file)).status).toBe(1);
  expect(await app.store.list({})).toHaveLength(2);

  const cutShort = `new (require('libsql'))(process.argv[1]).exec(
      'pragma cache_size = 1; begin; delete from scores; insert into probe values (2, zeroblob(1e6))');
    process.kill(process.pid, 'SIGKILL');`;
  spawnSync(process.execPath, ['-e', cutShort, path], { cwd: import.meta.dirname });
  expect(existsSync(`${path}-journal`)).toBe(true);
  const restored = await restore('backup.db');
  expect(restored).toMatchObject({ status: 0, stdout: expect.stringContaining('1 score to') });
  expect(await app.store.list({})).toMatchObject([{ name: 'Ada' }]);
  const replaced = storeAt(`file:${/ as (.*)\.$/m.exec(restored.stdout)[1]}`);
  expect(await replaced.list({})).toMatchObject([{ name: 'Bo' }, { name: 'Ada' }]);
});
