// PostgreSQL as hosts run it: behind a pooler, and over TLS with the commands that the hosting guide prints.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { startApp } from '../../test/app.ts';
import { postgres, scratchFolder, storeAt } from '../../test/databases.ts';
import { freePort } from '../../test/postgres.ts';
import { findProgram } from '../../test/programs.ts';
import { played2048 } from '../../test/replays.ts';

const guide = readFileSync(new URL('../../../../docs/hosting.md', import.meta.url), 'utf8');
const [pgbouncer, openssl, pgDump] = ['pgbouncer', 'openssl', 'pg_dump'].map(findProgram);
const missing = postgres.missing || !pgbouncer || !openssl || !pgDump;

/** PgBouncer in transaction mode, with a certificate of its own. Returns the address of an empty database behind it. */
async function startPooler(sessions) {
  const url = new URL(await postgres.emptyDatabaseUrl());
  const [cwd, port] = [scratchFolder(), await freePort()];
  const certify = 'req -x509 -newkey rsa:2048 -nodes -keyout key -out certificate -subj /CN=localhost';
  execFileSync(openssl, certify.split(' '), { cwd, stdio: 'ignore' });
  writeFileSync(join(cwd, 'users'), `"${url.username}" "${url.password}"`);
  const settings = `[databases]
    * = host=127.0.0.1 port=${url.port}
    [pgbouncer]
    listen_addr = 127.0.0.1
    listen_port = ${port}
    unix_socket_dir =
    auth_file = users
    pool_mode = transaction
    default_pool_size = ${sessions}
    server_round_robin = 1
    client_tls_sslmode = allow
    client_tls_key_file = key
    client_tls_cert_file = certificate`;
  writeFileSync(join(cwd, 'settings'), settings);
  // It refuses to run as root.
  for (const part of ['.', 'key']) chmodSync(join(cwd, part), 0o755);
  const user = process.getuid?.() === 0 ? ['--user', 'postgres'] : [];
  const pooler = spawn(pgbouncer, [...user, 'settings'], { cwd, stdio: 'ignore' });
  const exited = once(pooler, 'exit');
  onTestFinished(async () => {
    pooler.kill('SIGKILL');
    await exited;
  });
  url.host = `localhost:${port}`;
  await expect.poll(() => ask(url.href, 'select 1')).toHaveLength(1);
  return { url: url.href, cwd };
}

async function ask(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

test.skipIf(missing)('servers that share a pooler’s sessions leave nothing in them for the next client', async () => {
  const { url } = await startPooler(2);
  const apps = await Promise.all([1, 2, 3].map(() => startApp({ store: storeAt(url) })));
  const sent = await Promise.all(apps.map((app, n) => app.submit(`P${n}`, played2048({ seed: `${n}` }).replay)));
  expect(sent.map(({ status }) => status)).toEqual([201, 201, 201]);
  for (const app of apps) expect((await app.call('boards/2048-classic')).body.total).toBe(3);

  const left = `select name from pg_settings where source = 'session' and name like '%timeout'
    union all select name from pg_prepared_statements
    union all select locktype from pg_locks
      where locktype = 'advisory' and database = (select oid from pg_database where datname = current_database())`;
  expect([await ask(url, left), await ask(url, left)]).toEqual([[], []]);
});

test.skipIf(missing)('the guide’s address for TLS serves both the server and pg_dump', async () => {
  const { url, cwd } = await startPooler(1);
  const query = /`(\?sslmode=.*?)`/.exec(guide)[1];
  const DATABASE_URL = url + query.replace('FILE', join(cwd, 'certificate'));
  const app = await startApp({ store: storeAt(DATABASE_URL) });
  expect((await app.submit('Ada', played2048({ seed: 'tls' }).replay)).status).toBe(201);
  await expect(storeAt(`${url}?sslmode=verify-full`).ping()).rejects.toThrow('self-signed certificate');
  await expect(storeAt(url + query).ping()).rejects.toThrow("no such file or directory, open 'FILE'");

  const env = { ...process.env, DATABASE_URL, HOME: cwd };
  execFileSync('/bin/sh', ['-c', /^pg_dump .*/m.exec(guide)[0]], { cwd, env });
  expect(
    execFileSync(findProgram('pg_restore'), ['--file=-', 'backup.dump'], { cwd, env, encoding: 'utf8' }),
  ).toContain('Ada');
});
